import type { Choice, Owed } from '../../../shared/core/payments/owed.ts';
import type { MoneyMethod } from '../../../shared/core/payments/statuses.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid, Problem } from '../../platform/http/problem.ts';
import type { Reader } from '../../platform/services.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readToday } from '../association/queries.ts';
import { announceClaims, insertPayment } from './commands.ts';
import { isMatched } from './credits.ts';
import { requireOpenDay } from './entries.ts';
import { type Asker, type Paying, purposesOf, readPurpose } from './handlers.ts';
import type { Payer } from './payers.ts';
import { recordArrival } from './recording.ts';
import type { Payment } from './tables.ts';

// The one way in which every purpose is paid: by a member's claim, at the door, and from a statement.

/** With an `originKey`, the same request again gives the payments that it made, and adds nothing. */
type Facts = Partial<Payment> & Pick<Payment, 'originKey'>;

export type Arrival = Facts & {
  method: MoneyMethod;
  receivedOn: string;
  /** Without it, an amount that is not the one owed is refused. */
  acceptOther?: boolean | undefined;
};

export async function listOwed(
  { db, features }: Reader,
  translator: Translator,
  payer: Payer,
  asker: Asker,
): Promise<Owed[]> {
  const owed: Owed[] = [];
  for (const purpose of purposesOf(features))
    owed.push(...(await purpose.listOwed(db, translator, payer, asker, features)));
  return owed;
}

export async function paymentsMadeBy(db: Db, originKey: string | null): Promise<Payment[]> {
  if (!originKey) return [];
  return db
    .selectFrom('payments')
    .selectAll()
    .where('originKey', '=', originKey)
    .orderBy('receiptNumber')
    .orderBy('createdAt')
    .execute();
}

/** A member or a visitor says that one transfer pays for these. Each waits for the committee. */
export async function claimChoices(
  tx: Transaction,
  actor: Actor | null,
  payer: Payer,
  choices: Choice[],
  facts: Facts,
): Promise<Payment[]> {
  const payments = await paymentsMadeBy(tx.db, facts.originKey);
  if (payments.length > 0) return payments;
  if (!facts.reference && !facts.note)
    throw invalid([{ field: 'reference', code: 'referenceOrNoteRequired' }]);
  const paying = { asker: 'payer', actor, payer, method: 'upi', receivedOn: await readToday(tx.db) } as const;
  for (const choice of choices) {
    const { purpose, amountPaise } = choice;
    const bill = await readPurpose(tx.features, purpose).bill(tx, { ...paying, choice });
    if (bill.claim) throw new Problem(409, 'claimWaits');
    if ((bill.owedPaise ?? amountPaise) !== amountPaise)
      throw new Problem(409, 'amountChanged', { amount: formatRupees(bill.owedPaise ?? 0) });
    const { subjectId, categoryId = null, columns } = bill;
    const claim = { ...facts, ...columns, purpose, subjectId, categoryId, amountPaise };
    payments.push(await insertPayment(tx, payer, { ...claim, method: 'upi' }));
  }
  await announceClaims(tx, actor, payments);
  return payments;
}

/** A purpose names a field within its own choice, and the form has a list of them. */
function rethrowForChoice(error: unknown, index: number): never {
  if (!(error instanceof Problem && error.errors)) throw error;
  const errors = error.errors.map((found) => ({
    ...found,
    field: found.field.replace(/^(details|amountPaise)\b/, `choices.${index}.$&`),
  }));
  throw new Problem(error.status, error.code, error.values, errors);
}

export async function checkBooking(tx: Transaction, paying: Paying): Promise<void> {
  for (const feature of tx.features) await feature.onPaymentBooking?.(tx, paying);
}

/** The committee books money that has arrived. Each choice gets a receipt, for the amount that the choice names. */
export async function bookChoices(
  tx: Transaction,
  admin: Actor,
  payer: Payer,
  choices: Choice[],
  { acceptOther, ...facts }: Arrival,
): Promise<Payment[]> {
  const payments = await paymentsMadeBy(tx.db, facts.originKey);
  if (payments.length > 0) return payments;
  const { method, receivedOn } = facts;
  await requireOpenDay(tx.db, 'receivedOn', receivedOn);
  for (const [index, choice] of choices.entries()) {
    const { purpose, amountPaise } = choice;
    const paying = { asker: 'committee', actor: admin, payer, choice, method, receivedOn } as const;
    const { owedPaise, columns, ...bill } = await readPurpose(tx.features, purpose)
      .bill(tx, paying)
      .catch((error: unknown) => rethrowForChoice(error, index));
    if (bill.claim && isMatched(bill.claim))
      throw new Problem(409, 'claimMatched', { name: bill.claim.payerName });
    if ((owedPaise ?? amountPaise) !== amountPaise && !acceptOther) {
      const values = { amount: formatRupees(amountPaise), owed: formatRupees(owedPaise ?? 0) };
      throw invalid([{ field: 'acceptOther', code: 'amountNotOwed', values }]);
    }
    await checkBooking(tx, paying).catch((error: unknown) => rethrowForChoice(error, index));
    const shortPaise = Math.max(0, (owedPaise ?? 0) - amountPaise) || null;
    payments.push(
      await recordArrival(
        tx,
        admin,
        { ...bill, purpose, payer },
        { ...columns, ...facts, amountPaise, shortPaise },
      ),
    );
  }
  return payments;
}
