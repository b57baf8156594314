import type { Transaction } from '../../platform/transaction.ts';
import type { Reply } from '../events/tables.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** People came in on this reply's pass, or that was undone. `admitted` is how many of them are in now. */
    onAdmitted?(tx: Transaction, reply: Reply, admitted: number): Promise<unknown>;
  }
}
