import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { Account } from '../accounts/tables.ts';
import type { Payment } from './tables.ts';

export type PaymentAct = 'approved' | 'waived' | 'rejected' | 'refunded' | 'cancelled';

/** What payments are made for. Each payment names a subject, by an id that only its purpose can read. */
export interface Purpose {
  /** What a receipt says that the money is towards. */
  title(translator: Translator): string;
  /** By payment id, a line that tells a payer's subjects apart. It is for the committee, unless `payer` is given. */
  describe(
    db: Db,
    translator: Translator,
    payments: Payment[],
    payer?: Account,
  ): Promise<Map<string, string>>;
  /** The id of the account that has the payment's subject now, which may not be the payer's. */
  findOwner(db: Db, payment: Payment): Promise<string | undefined>;
  /** Tells the payer what an approval, a waiver or a rejection means for them. The core tells of the rest. */
  onDecided(tx: Transaction, payer: Account, payment: Payment, act: PaymentAct): Promise<void>;
}

declare module '../../platform/feature.ts' {
  interface Feature {
    /** A payment does not record its purpose, so only one feature may declare one. */
    paymentPurpose?: Purpose;
  }
}

export function purposeOf(features: readonly Feature[]): Purpose | undefined {
  return features.find(({ paymentPurpose }) => paymentPurpose)?.paymentPurpose;
}
