import { paidBy } from '../../../shared/core/payments/statuses.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import { type Sheet, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import { readTitles } from './titles.ts';
import { entriesOfYear } from './totals.ts';

/** Its amounts add up to the year's net. It leaves out a payment's status, which a later year can change. */
export async function entriesSheet(
  db: Db,
  features: readonly Feature[],
  translator: Translator,
  year: number,
): Promise<Sheet> {
  const { say } = translator;
  const titles = await readTitles(db, features, translator);
  const entries = await entriesOfYear(db, year)
    .innerJoin('payments', 'payments.id', 'paymentId')
    .selectAll('ledgerEntries')
    .select(['receiptNumber', 'payerName', 'reference', 'takenBy'])
    .orderBy('bookedOn')
    .orderBy('ledgerEntries.id')
    .execute();
  return sheetOf(entries, [
    [say('pdf.receipt.issuedOn'), ({ bookedOn }) => bookedOn],
    [say('payments.entries.kind'), ({ kind }) => say(`payments.entries.kinds.${kind}`)],
    [say('payments.receipts.number'), ({ receiptNumber }) => receiptNumber],
    [say('payments.table.payer'), ({ payerName }) => payerName],
    [say('payments.pay.amount'), ({ amountPaise }) => amountPaise / 100],
    [say('payments.table.purpose'), ({ purpose }) => titles.ofPurpose(purpose)],
    [say('payments.entries.fund'), ({ categoryId }) => categoryId && titles.ofCategory(categoryId)],
    [say('payments.record.method'), (entry) => say(`payments.methods.${paidBy(entry)}`)],
    [say('payments.table.reference'), ({ reference }) => reference],
    [say('payments.record.takenBy'), ({ takenBy }) => takenBy],
    [say('payments.entries.madeBy'), ({ madeBy }) => madeBy],
    [say('common.reason'), ({ reason }) => reason],
  ]);
}
