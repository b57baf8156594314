import type { Actor, Transaction } from '../../platform/transaction.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** What was printed of the profile may no longer be: it was hidden or erased, or a photo or a consent went. */
    onPrintWithdrawn?(tx: Transaction, profileId: string, actor: Actor | null): Promise<void>;
  }
}
