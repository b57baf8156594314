import type { Session } from '../../../shared/core/accounts/contract.ts';
import type { Db } from '../../platform/db/tables.ts';

export type SessionPart = Partial<Omit<Session, 'account'>> & { account?: Partial<Session['account']> };

declare module '../../platform/feature.ts' {
  interface Feature {
    /** The values of the `sessionFields` and `sessionAccountFields` that the feature declares. */
    session?(db: Db, accountId: string): Promise<SessionPart>;
  }
}
