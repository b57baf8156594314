import type { ShownCredit } from '../../../shared/core/statements/contract.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { fold, oneLine } from '../../../shared/platform/text.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { digestOf } from '../../platform/ids.ts';
import {
  type CreditColumns,
  columnsOfCredit,
  creditOf,
  paymentsWith,
  type StoredCredit,
} from '../payments/credits.ts';
import type { Payment } from '../payments/tables.ts';
import { transferReferences } from './statement-references.ts';

function keyOf({ date, amountPaise }: ShownCredit, identity: string): string {
  return digestOf(`${date} ${amountPaise} ${identity}`).slice(0, 32);
}

function narrationKeyOf(credit: ShownCredit): string {
  return keyOf(credit, fold(credit.narration).replace(/\s/g, ''));
}

/** A credit has a key for each reference, since two exports of one statement may hold different ones. */
function keysOf(credit: ShownCredit): string[] {
  return [...credit.references.map((reference) => keyOf(credit, reference)), narrationKeyOf(credit)];
}

/** With the key of the claimed reference first. */
export function keysFor(credit: ShownCredit, claimed: string | null): string[] {
  return [...new Set([keyOf(credit, claimed ?? ''), ...keysOf(credit)])];
}

/** A narration may also hold an account number, and a mistyped reference still tells the two apart. */
function nearestTo(claimed: string, references: string[]): string | undefined {
  const likenessOf = (reference: string): number =>
    [...reference].filter((sign, place) => sign === claimed[place]).length;
  return references.toSorted((one, other) => likenessOf(other) - likenessOf(one))[0];
}

/** What a payment stores of the credit that pays it. */
export function creditColumns(
  credit: ShownCredit & Pick<StoredCredit, 'isRepeated'>,
  claimed: string | null,
): CreditColumns & Pick<Payment, 'finding'> {
  const { date, amountPaise, narration, isRepeated } = credit;
  const reference = nearestTo(claimed ?? '', transferReferences(credit.references));
  const short = [...oneLine(narration)].slice(0, limits.shortText).join('');
  const stored: StoredCredit = { date, amountPaise, narration: short, keys: keysOf(credit), isRepeated };
  const key = reference ? keyOf(credit, reference) : narrationKeyOf(credit);
  return { ...columnsOfCredit(stored, key, reference ?? null), finding: null };
}

/** Another export may date a credit differently, so it is also known by its reference and amount. */
function identitiesOf(credit: ShownCredit): string[] {
  return [...keysOf(credit), ...credit.references.map((reference) => `${reference} ${credit.amountPaise}`)];
}

export interface CreditUse {
  paymentsOn(credit: ShownCredit): Payment[];
  /** Counts a match that is not written yet. */
  add(payment: Payment): void;
}

/** Which payments these credits already pay, from any upload. */
export async function readCreditUse(db: Db, credits: ShownCredit[]): Promise<CreditUse> {
  const references = credits.flatMap((credit) => credit.references);
  const stored = await paymentsWith(db, { creditKey: credits.flatMap(keysOf), creditReference: references });
  const identitiesOfPayment = (payment: Payment): string[] => [
    payment.creditKey ?? '',
    `${payment.creditReference} ${creditOf(payment)?.amountPaise}`,
  ];
  const byIdentity = groupBy(stored, identitiesOfPayment);
  return {
    paymentsOn: (credit) => [
      ...new Set(identitiesOf(credit).flatMap((identity) => byIdentity.get(identity) ?? [])),
    ],
    add(payment) {
      for (const identity of identitiesOfPayment(payment))
        byIdentity.set(identity, [...(byIdentity.get(identity) ?? []), payment]);
    },
  };
}
