import { readSettings } from '../server/core/association/queries.ts';
import {
  lastReceiptSerials,
  nextReceiptNumber,
  parseReceiptNumber,
  receiptNumber,
  skipReceiptSerials,
} from '../server/core/payments/receipt-numbers.ts';
import type { Db } from '../server/platform/db/tables.ts';
import { OperatorError } from '../server/platform/operator-error.ts';
import { financialYearOf } from '../shared/core/payments/financial-year.ts';
import { dateIn } from '../shared/platform/dates.ts';
import { inEnglish } from '../shared/platform/translator.ts';
import { withInstallation } from './with-installation.ts';

/** After a restore. */
export async function printReceiptNumbers(db: Db): Promise<void> {
  let last = 'none';
  for (const { year, taken, inBooks } of await lastReceiptSerials(db)) {
    last = receiptNumber(year, taken);
    const first = receiptNumber(year, inBooks + 1);
    if (taken > inBooks)
      console.log(inEnglish('terminal.receipts.notInBackup', { count: taken - inBooks, first, last }));
  }
  console.log(inEnglish('terminal.receipts.lastKnown', { last }));
}

export function skipReceipts(number: string): Promise<void> {
  return withInstallation(async ({ db, write }) => {
    const thisYear = financialYearOf(dateIn((await readSettings(db)).timeZone));
    const last = parseReceiptNumber(number);
    if (!last || last.year > thisYear)
      throw new OperatorError('terminal.receipts.invalid', { example: receiptNumber(thisYear, 42) });
    await write((tx) => skipReceiptSerials(tx, null, last.year, last.serial));
    console.log(inEnglish('terminal.receipts.skipped', { next: await nextReceiptNumber(db, last.year) }));
  });
}
