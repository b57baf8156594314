import type { Choice, Owed } from '../../../shared/core/payments/owed.ts';
import type { MoneyMethod } from '../../../shared/core/payments/statuses.ts';
import type { MailCode } from '../../../shared/platform/catalogues.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import type { Account } from '../accounts/tables.ts';
import type { Payer } from './payers.ts';
import type { Payment } from './tables.ts';

export type DecisionAct = 'approved' | 'waived' | 'rejected';
export type CorrectionAct = 'refunded' | 'refundCorrected' | 'cancelled' | 'bounced';
export type PaymentAct = DecisionAct | CorrectionAct;

/** Who asks: a member who pays for their own household, or the committee, which books what has arrived. */
export type Asker = 'payer' | 'committee';

/** A payment that is about to be made. */
export interface Paying {
  asker: Asker;
  /** Null for a visitor. */
  actor: Actor | null;
  payer: Payer;
  choice: Choice;
  method: MoneyMethod;
  /** Today, for a claim. */
  receivedOn: string;
}

/** What a purpose makes of a choice. */
export interface Bill {
  /** A random id, so that no two purposes have the same. */
  subjectId: string;
  /** The id of a fund or an event, by which the year's totals are divided. */
  categoryId?: string | undefined;
  /** Null where the payer chooses the amount. */
  owedPaise: number | null;
  /** The claim that already waits for it. What the committee books takes its place. */
  claim?: Payment | undefined;
  /** Columns that the purpose added to the payments. */
  columns?: Partial<Payment>;
}

/** What payments are made for. Each payment names a subject, by an id that only its purpose can read. */
export interface Purpose {
  /** Stored with each payment, so it never changes. */
  name: string;
  /** Its place in lists. */
  order: number;
  /** Heads its totals, such as "Dues". */
  title(translator: Translator): string;
  /** What the payer's household owes or may pay. Nothing while the purpose is switched off. */
  listOwed(
    db: Db,
    translator: Translator,
    payer: Payer,
    asker: Asker,
    features: readonly Feature[],
  ): Promise<Owed[]>;
  /** `bill` decides on a claim for what is no longer listed, as when a relative paid while this payer was in their UPI app. */
  takesLateClaims?: true;
  /** Checks that the payer may pay for the choice, and makes the subject if it is new. */
  bill(tx: Transaction, paying: Paying): Promise<Bill>;
  /** What a receipt says that the money is towards, and any notes under the amount. Without it, that is the title. */
  wordReceipt?(
    db: Db,
    translator: Translator,
    payment: Payment,
  ): Promise<{ towards: string; notes?: string[] }>;
  /** By payment id, a line that tells a payer's subjects apart. It is for the committee, unless `payer` is given. */
  describe(
    db: Db,
    translator: Translator,
    payments: Payment[],
    payer: Account | undefined,
    features: readonly Feature[],
  ): Promise<Map<string, string>>;
  /** By id, the names of its funds or events. */
  nameCategories?(db: Db): Promise<Map<string, string>>;
  /** The id of the account that has the payment's subject now, which may not be the payer's. */
  findOwner?(db: Db, payment: Payment): Promise<string | undefined>;
  /** Where each try makes a new subject: the ids of those that stand for the same thing as this payment's. */
  listSameSubjects?(db: Db, payment: Payment): Promise<string[]>;
  /** Its own words to the payer, in place of the ledger's. */
  mails?: Record<DecisionAct, MailCode>;
  /** What settling does, and what a rejection or a correction undoes. `payment` is as it stands after the act. */
  onDecided?(tx: Transaction, payment: Payment, act: PaymentAct): Promise<unknown>;
}

declare module '../../platform/feature.ts' {
  interface Feature {
    paymentPurpose?: Purpose;
    /** May refuse money of any purpose that the committee is about to book. */
    onPaymentBooking?(tx: Transaction, paying: Paying): Promise<void>;
    /** For a payment of any purpose, after its own `onDecided`. */
    onPaymentDecided?(tx: Transaction, payment: Payment, act: PaymentAct, admin: Actor): Promise<unknown>;
  }
}

export function purposesOf(features: readonly Feature[]): Purpose[] {
  return features
    .flatMap(({ paymentPurpose }) => paymentPurpose ?? [])
    .sort((one, other) => one.order - other.order);
}

export function findPurpose(features: readonly Feature[], name: string): Purpose | undefined {
  return features.find(({ paymentPurpose }) => paymentPurpose?.name === name)?.paymentPurpose;
}

export function readPurpose(features: readonly Feature[], name: string): Purpose {
  return findPurpose(features, name) ?? notFound();
}
