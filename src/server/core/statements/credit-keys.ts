import type { KnownCredit, ShownCredit } from '../../../shared/core/statements/contract.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { fold, oneLine } from '../../../shared/platform/text.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { digestOf } from '../../platform/ids.ts';
import {
  type CreditColumns,
  columnsOfCredit,
  creditDayOf,
  creditOf,
  isSameTransfer,
  paymentsWith,
  type StoredCredit,
} from '../payments/credits.ts';
import type { Payment } from '../payments/tables.ts';
import { transferReferences } from './statement-references.ts';

function keyOf(credit: ShownCredit, identity: string): string {
  return digestOf(`${creditDayOf(credit)} ${identity}`).slice(0, 32);
}

export function narrationKeyOf(credit: KnownCredit): string {
  const { narration, chequeNumbers = [], occurrence } = credit;
  const words = fold(narration).replace(/\s/g, '');
  return keyOf(credit, [words, ...chequeNumbers, ...(occurrence ? [`#${occurrence}`] : [])].join(' '));
}

/** A credit has a key for each reference, since two exports of one statement may hold different ones. */
function keysOf(credit: KnownCredit): string[] {
  const own = [...credit.references.map((reference) => keyOf(credit, reference)), narrationKeyOf(credit)];
  return credit.sameAs ? [...own, credit.sameAs] : own;
}

/** With the key of the claimed reference first. */
export function keysFor(credit: KnownCredit, claimed: string | null): string[] {
  return [...new Set([keyOf(credit, claimed ?? ''), ...keysOf(credit)])];
}

/** The names under which its reversal is remembered. */
export function reversalNamesOf(credit: KnownCredit): string[] {
  return credit.references.length > 0 ? credit.references : [narrationKeyOf(credit)];
}

/** A narration may also hold an account number, and a mistyped reference still tells the two apart. */
function nearestTo(claimed: string, references: string[]): string | undefined {
  const likenessOf = (reference: string): number =>
    [...reference].filter((sign, place) => sign === claimed[place]).length;
  return references.toSorted((one, other) => likenessOf(other) - likenessOf(one))[0];
}

/** What a payment stores of the credit that pays it. */
export function creditColumns(
  credit: KnownCredit & Pick<StoredCredit, 'isRepeated'>,
  claimed: string | null,
): CreditColumns & Pick<Payment, 'finding'> {
  const { date, amountPaise, narration, isRepeated } = credit;
  const reference = nearestTo(claimed ?? '', transferReferences(credit.references));
  const short = [...oneLine(narration)].slice(0, limits.shortText).join('');
  const stored: StoredCredit = { date, amountPaise, narration: short, keys: keysOf(credit), isRepeated };
  const key = credit.sameAs ?? (reference ? keyOf(credit, reference) : narrationKeyOf(credit));
  return { ...columnsOfCredit(stored, key, reference ?? null), finding: null };
}

/** Which payments these credits already pay, from any upload. */
export class CreditUse {
  readonly stored: Payment[];
  readonly #byIdentity: Map<string, Payment[]>;

  constructor(stored: Payment[]) {
    this.stored = stored;
    this.#byIdentity = groupBy(stored, ({ creditKey, creditReference }) => [creditKey, creditReference]);
  }

  /** Another export may date a credit differently, so it is also known by its reference and amount. */
  paymentsOn(credit: KnownCredit): Payment[] {
    const under = (identities: string[]): Payment[] =>
      identities.flatMap((identity) => this.#byIdentity.get(identity) ?? []);
    const byReference = under(credit.references).filter((payment) =>
      isSameTransfer(credit, creditOf(payment)),
    );
    return [...new Set([...under(keysOf(credit)), ...byReference])];
  }

  /** Counts a match that is not written yet. */
  add(payment: Payment): void {
    for (const identity of [payment.creditKey, payment.creditReference])
      if (identity) this.#byIdentity.set(identity, [...(this.#byIdentity.get(identity) ?? []), payment]);
  }
}

/** The payments that have one of these credits' references, or a credit of the same day and amount. */
export async function readCreditUse(
  db: Db,
  credits: ShownCredit[],
  references = credits.flatMap((credit) => credit.references),
): Promise<CreditUse> {
  const creditDay = credits.map(creditDayOf);
  return new CreditUse(
    await paymentsWith(db, { reference: references, creditReference: references, creditDay }),
  );
}
