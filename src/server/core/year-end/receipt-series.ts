import { daysOfFinancialYear, nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { findRow, listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { type Sheet, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import { lastSerialOf, parseReceiptNumber, receiptNumber } from '../payments/receipt-numbers.ts';
import type { Payment } from '../payments/tables.ts';

export const serialStates = ['issued', 'cancelled', 'passedOver', 'missing'] as const;

interface Receipt
  extends Pick<Payment, 'payerName' | 'amountPaise' | 'receivedOn' | 'cancelledOn' | 'reason'> {
  /** Null for one that was cancelled before there was a ledger, and so has no entries. */
  bookedOn: string | null;
}

/** What became of one number of a year's series. */
export interface Serial {
  number: string;
  state: (typeof serialStates)[number];
  receipt?: Receipt;
  /** Who passed it over. Null is the command line, which does so for receipts that a restore lost. */
  skippedBy?: string | null;
}

/** By serial. A cancellation after the year's end, or after its closing, belongs to a later year's papers. */
async function readReceipts(db: Db, year: number): Promise<Map<number, Serial>> {
  const { last } = daysOfFinancialYear(year);
  const closed = await findRow(db, 'closedYears', { year });
  const rows = await db
    .selectFrom('payments')
    .leftJoin('ledgerEntries as arrival', (join) =>
      join.onRef('arrival.paymentId', '=', 'payments.id').on('arrival.kind', '=', 'receipt'),
    )
    .leftJoin('ledgerEntries as undoing', (join) =>
      join
        .onRef('undoing.paymentId', '=', 'payments.id')
        .on('undoing.kind', 'in', ['cancellation', 'bounce']),
    )
    .select([
      'receiptNumber',
      'payerName',
      'payments.amountPaise',
      'receivedOn',
      'cancelledOn',
      'payments.reason',
    ])
    .select(['arrival.bookedOn', 'undoing.createdAt as undoneAt'])
    .where('receiptNumber', 'like', `${nameOfFinancialYear(year)}/%`)
    .execute();
  const receipts = new Map<number, Serial>();
  for (const { receiptNumber: number, undoneAt, ...receipt } of rows) {
    const { cancelledOn, bookedOn } = receipt;
    const isUndoneLater = (cancelledOn ?? '') > last || (closed && (undoneAt ?? '') > closed.closedAt);
    const state = cancelledOn && (!bookedOn || !isUndoneLater) ? 'cancelled' : 'issued';
    receipts.set(parseReceiptNumber(number ?? '')?.serial ?? 0, { number: number ?? '', state, receipt });
  }
  return receipts;
}

/** Every number from 1 to the last that was taken. */
export async function readSeries(db: Db, year: number): Promise<Serial[]> {
  const receipts = await readReceipts(db, year);
  const skips = await listRows(db, 'skippedReceipts', { year });
  const length = [...receipts.keys()].reduce(
    (one, other) => Math.max(one, other),
    await lastSerialOf(db, year),
  );
  function withoutReceipt(serial: number): Serial {
    const number = receiptNumber(year, serial);
    const skip = skips.find(({ firstSerial, lastSerial }) => serial >= firstSerial && serial <= lastSerial);
    return {
      number,
      state: skip?.madeBy ? 'passedOver' : 'missing',
      ...(skip && { skippedBy: skip.madeBy }),
    };
  }
  return Array.from({ length }, (_, index) => receipts.get(index + 1) ?? withoutReceipt(index + 1));
}

function remarkOn({ say }: Translator, { receipt, skippedBy }: Serial, year: number): string | null {
  if (skippedBy) return say('yearEnd.series.skippedBy', { name: skippedBy });
  if (!receipt) return say(skippedBy === null ? 'yearEnd.series.lost' : 'yearEnd.series.unknown');
  if (!receipt.bookedOn) return say('yearEnd.series.noEntries');
  return receipt.bookedOn < daysOfFinancialYear(year).first ? say('yearEnd.series.earlier') : null;
}

export function seriesSheet(translator: Translator, series: Serial[], year: number): Sheet {
  const { say } = translator;
  const cancelled = ({ state, receipt }: Serial): Receipt | undefined =>
    state === 'cancelled' ? receipt : undefined;
  return sheetOf(series, [
    [say('payments.receipts.number'), ({ number }) => number],
    [say('common.table.status'), ({ state }) => say(`yearEnd.series.states.${state}`)],
    [say('payments.table.payer'), ({ receipt }) => receipt?.payerName ?? null],
    [say('payments.pay.amount'), ({ receipt }) => (receipt ? receipt.amountPaise / 100 : null)],
    [say('payments.record.receivedOn'), ({ receipt }) => receipt?.receivedOn ?? null],
    [say('yearEnd.series.cancelledOn'), (serial) => cancelled(serial)?.cancelledOn ?? null],
    [say('common.reason'), (serial) => cancelled(serial)?.reason ?? null],
    [say('payments.pay.note'), (serial) => remarkOn(translator, serial, year)],
  ]);
}
