import { FIRST_PURPOSE, paidBy } from '../../../shared/core/payments/statuses.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import { type Sheet, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import { readSettings } from '../association/queries.ts';
import type { ExportContext } from '../roll/handlers.ts';
import { entriesSheet } from './entries-sheet.ts';

async function feesSheet(db: Db, { say }: Translator): Promise<Sheet> {
  const { timeZone } = await readSettings(db);
  const rows = await db
    .selectFrom('payments')
    .selectAll()
    .where('purpose', '=', FIRST_PURPOSE)
    .where('method', '!=', 'free')
    .orderBy('createdAt')
    .execute();
  return sheetOf(rows, [
    [say('payments.receipts.number'), ({ receiptNumber }) => receiptNumber],
    [say('payments.table.payer'), ({ payerName }) => payerName],
    [say('payments.pay.amount'), ({ amountPaise }) => amountPaise / 100],
    [say('payments.record.method'), (payment) => say(`payments.methods.${paidBy(payment)}`)],
    [say('payments.table.reference'), ({ reference }) => reference],
    [say('payments.record.takenBy'), ({ takenBy }) => takenBy],
    [say('payments.table.claimedAt'), ({ createdAt }) => dateIn(timeZone, new Date(createdAt))],
    [say('payments.record.receivedOn'), ({ receivedOn }) => receivedOn],
    [say('common.table.status'), ({ status }) => say(`payments.table.status.${status}`)],
    [say('payments.refund.amount'), ({ refundPaise }) => refundPaise && refundPaise / 100],
    [say('payments.refund.on'), ({ refundedOn }) => refundedOn],
    [say('payments.pay.note'), ({ note }) => note],
    [say('common.reason'), ({ reason }) => reason],
  ]);
}

/** A year's entries of every purpose. Without a year, every payment of the first release's one purpose. */
export function paymentsSheet(
  db: Db,
  translator: Translator,
  { features, year }: ExportContext,
): Promise<Sheet> {
  return year ? entriesSheet(db, features, translator, year) : feesSheet(db, translator);
}
