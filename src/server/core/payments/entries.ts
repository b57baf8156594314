import { financialYearOf, nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { findRow, insertRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readToday } from '../association/queries.ts';
import type { LedgerEntry, Payment } from './tables.ts';

// Every total is a sum of these entries. They are only added, so nothing done today changes a closed year.

export type NewEntry = Pick<LedgerEntry, 'kind' | 'bookedOn' | 'amountPaise'> &
  Partial<Pick<LedgerEntry, 'reason' | 'undoesId'>>;

export async function isYearClosed(db: Db, day: string): Promise<boolean> {
  return !!(await findRow(db, 'closedYears', { year: financialYearOf(day) }));
}

export async function requirePastDay(db: Db, field: string, day: string): Promise<void> {
  if (day > (await readToday(db))) throw invalid([{ field, code: 'dayNotPast' }]);
  if (day < '2000') throw invalid([{ field, code: 'dayTooOld' }]);
}

/** `field` is where the day was typed. */
export async function requireOpenDay(db: Db, field: string, day: string): Promise<void> {
  await requirePastDay(db, field, day);
  if (await isYearClosed(db, day))
    throw invalid([
      { field, code: 'yearClosed', values: { year: nameOfFinancialYear(financialYearOf(day)) } },
    ]);
}

export async function addEntry(
  tx: Transaction,
  admin: Actor,
  { id, purpose, categoryId, method }: Payment,
  entry: NewEntry,
  dayField: string,
): Promise<void> {
  await requireOpenDay(tx.db, dayField, entry.bookedOn);
  const made = { madeBy: admin.name, createdAt: tx.now };
  await insertRow(tx.db, 'ledgerEntries', { ...entry, ...made, paymentId: id, purpose, categoryId, method });
}

/** Oldest first. */
export function entriesOf(db: Db, paymentId: string): Promise<LedgerEntry[]> {
  return db
    .selectFrom('ledgerEntries')
    .selectAll()
    .where('paymentId', '=', paymentId)
    .orderBy('id')
    .execute();
}

/** The refunds that no later entry undoes. */
export function standingRefunds(entries: LedgerEntry[]): LedgerEntry[] {
  return entries.filter(
    ({ id, kind }) => kind === 'refund' && !entries.some(({ undoesId }) => undoesId === id),
  );
}
