import { financialYearOf, nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { raiseCounter, takeNext } from '../../platform/db/counters.ts';
import { findRow, insertRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readToday } from '../association/queries.ts';

const COUNTER = 'receipt ';

/** Such as `2026-27/0042`. */
export function receiptNumber(year: number, serial: number): string {
  return `${nameOfFinancialYear(year)}/${String(serial).padStart(4, '0')}`;
}

export function parseReceiptNumber(text: string): { year: number; serial: number } | undefined {
  const [, name = '', serial] = /^(\d{4}-\d\d)\/(\d{1,6})$/.exec(text) ?? [];
  const year = Number(name.slice(0, 4));
  return name === nameOfFinancialYear(year) ? { year, serial: Number(serial) } : undefined;
}

export function takeReceiptSerials(db: Db, issuedOn: string, count = 1): Promise<number> {
  return takeNext(db, COUNTER + financialYearOf(issuedOn), count);
}

export async function lastSerialOf(db: Db, year: number): Promise<number> {
  return (await findRow(db, 'counters', { name: COUNTER + year }))?.value ?? 0;
}

export async function nextReceiptNumber(db: Db, year: number): Promise<string> {
  return receiptNumber(year, (await lastSerialOf(db, year)) + 1);
}

/** Passes over the numbers up to `last`, and keeps a record of them for the auditor. The command line has no actor. */
export async function skipReceiptSerials(
  tx: Transaction,
  admin: Actor | null,
  year: number,
  last: number,
): Promise<void> {
  const first = (await lastSerialOf(tx.db, year)) + 1;
  if (first > last) return;
  await raiseCounter(tx.db, COUNTER + year, last);
  const skipped = {
    year,
    firstSerial: first,
    lastSerial: last,
    madeBy: admin?.name ?? null,
    createdAt: tx.now,
  };
  await insertRow(tx.db, 'skippedReceipts', skipped);
  await tx.log(admin, 'payment.numbersSkipped', null, {
    first: receiptNumber(year, first),
    last: receiptNumber(year, last),
  });
  tx.markStale('payments');
}

/** Goes on from the paper book's last number of this year, and gives the next receipt's. */
export async function continueReceiptSeries(
  tx: Transaction,
  admin: Actor,
  lastSerial: number,
): Promise<string> {
  const year = financialYearOf(await readToday(tx.db));
  const taken = await lastSerialOf(tx.db, year);
  if (lastSerial < taken)
    throw invalid([
      { field: 'lastSerial', code: 'serialUsed', values: { number: receiptNumber(year, taken) } },
    ]);
  await skipReceiptSerials(tx, admin, year, lastSerial);
  return nextReceiptNumber(tx.db, year);
}

/** For each financial year, oldest first: the last serial that was taken, and the last that a payment bears. */
export async function lastReceiptSerials(
  db: Db,
): Promise<{ year: number; taken: number; inBooks: number }[]> {
  const inBooks = new Map<number, number>();
  for (const payment of await db.selectFrom('payments').select('receiptNumber').execute()) {
    const { year = 0, serial = 0 } = parseReceiptNumber(payment.receiptNumber ?? '') ?? {};
    inBooks.set(year, Math.max(serial, inBooks.get(year) ?? 0));
  }
  const counters = db.selectFrom('counters').selectAll().where('name', 'like', `${COUNTER}%`).orderBy('name');
  return (await counters.execute()).map(({ name, value }) => {
    const year = Number(name.slice(COUNTER.length));
    return { year, taken: value, inBooks: inBooks.get(year) ?? 0 };
  });
}
