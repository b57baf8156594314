import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { SummarySection } from '../../core/year-end/handlers.ts';
import type { Db } from '../../platform/db/tables.ts';
import { type NamedSheet, type Sheet, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import { donorSheet } from './donor-sheet.ts';
import { marksOf } from './queries.ts';
import { type DonationEntry, donationEntries, markedTotals } from './year.ts';

/** Its first line says what it is, so that nobody takes it for the tax portal's template. */
export function labelledDonorSheet(translator: Translator, year: number, entries: DonationEntry[]): Sheet {
  const { headings, rows } = donorSheet(translator, entries);
  const label = translator.say('donations.sheet.label', { year: nameOfFinancialYear(year) });
  return { headings: headings.map((_, column) => (column === 0 ? label : '')), rows: [headings, ...rows] };
}

/** The entries behind the lines of the summary. */
function markedSheet({ say }: Translator, entries: DonationEntry[]): Sheet {
  return sheetOf(entries, [
    [say('pdf.receipt.issuedOn'), ({ bookedOn }) => bookedOn],
    [say('payments.receipts.number'), ({ receiptNumber }) => receiptNumber],
    [say('donations.sheet.donor'), ({ payerName }) => payerName],
    [say('payments.pay.amount'), ({ amountPaise }) => amountPaise / 100],
    [
      say('donations.sheet.type'),
      (entry) =>
        marksOf(entry)
          .map((mark) => say(`donations.marks.${mark}`))
          .join(', '),
    ],
    [say('donations.fields.direction'), ({ direction }) => direction],
    [say('donations.fields.cashReason'), ({ cashReason }) => cashReason],
  ]);
}

export async function auditSheets(db: Db, translator: Translator, year: number): Promise<NamedSheet[]> {
  const entries = await donationEntries(db, year);
  const marked = entries.filter((entry) => marksOf(entry).length > 0);
  const sheets: NamedSheet[] = [];
  if (entries.length > 0)
    sheets.push({
      name: translator.say('donations.sheet.title'),
      ...labelledDonorSheet(translator, year, entries),
    });
  if (marked.length > 0)
    sheets.push({ name: translator.say('donations.sheet.marked'), ...markedSheet(translator, marked) });
  return sheets;
}

export async function auditSummary(db: Db, { say }: Translator, year: number): Promise<SummarySection[]> {
  const entries = await donationEntries(db, year);
  if (entries.length === 0) return [];
  const lines = markedTotals(entries).map(({ mark, amountPaise }) => ({
    label: say(`donations.marks.${mark}`),
    amountPaise,
  }));
  return [{ title: say('donations.sheet.marked'), lines }];
}
