import type { Actor, Transaction } from '../../platform/transaction.ts';
import type { Person } from './tables.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** Moves what names one person to another entry for them. The first is then deleted. Null if no table names a person. */
    mergePerson: ((tx: Transaction, from: Person, to: Person) => Promise<unknown>) | null;
    /** These people have left one household for another, or for none. They are as they were before the move. */
    onPeopleMoved?(tx: Transaction, movers: Person[], fromId: string, toId: string | null): Promise<unknown>;
    /** Someone has been moved into a household, perhaps from none. */
    onPersonHoused?(tx: Transaction, person: Person): Promise<unknown>;
    /** The person's account is being deleted, and their entry stays. */
    onAccountLeaving?(tx: Transaction, person: Person): Promise<unknown>;
    /** Someone whose entry outlasts their account asks, as they delete it, for the entry to go too. */
    onOwnErasureAsked?(tx: Transaction, actor: Actor, person: Person): Promise<unknown>;
    /** For what no foreign key deletes with the person, such as files. Their row is still there. */
    onPersonErasing?(tx: Transaction, person: Person, actor: Actor): Promise<unknown>;
  }
}
