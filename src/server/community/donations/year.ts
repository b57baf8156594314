import { DONATION, type DonationMark, donationMarks } from '../../../shared/community/donations/rules.ts';
import { daysOfFinancialYear, financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import { sumPaise } from '../../../shared/core/payments/sum-paise.ts';
import type { Checked } from '../../../shared/platform/api.ts';
import { readToday } from '../../core/association/queries.ts';
import type { Db } from '../../platform/db/tables.ts';
import { marksOf, type PaidDonation, paidDonations } from './queries.ts';

export type DonationEntry = PaidDonation & {
  amountPaise: number;
  bookedOn: string;
  receiptNumber: string | null;
};

/** The year's entries in the ledger, oldest first. A correction counts in the year of its own date. */
export function donationEntries(db: Db, year: number): Promise<DonationEntry[]> {
  const { first, last } = daysOfFinancialYear(year);
  return paidDonations(db)
    .innerJoin('ledgerEntries', 'ledgerEntries.paymentId', 'payments.id')
    .select(['ledgerEntries.amountPaise', 'bookedOn', 'receiptNumber'])
    .where('ledgerEntries.purpose', '=', DONATION)
    .where('bookedOn', '>=', first)
    .where('bookedOn', '<=', last)
    .orderBy('ledgerEntries.id')
    .execute();
}

export function markedTotals(entries: DonationEntry[]): { mark: DonationMark; amountPaise: number }[] {
  return donationMarks.map((mark) => ({
    mark,
    amountPaise: sumPaise(entries.filter((entry) => marksOf(entry).includes(mark))),
  }));
}

export async function donationTotals(
  db: Db,
  wanted: number | undefined,
): Promise<Checked<'GET /api/admin/donation-totals', 'response'>> {
  const today = await readToday(db);
  const first = await db
    .selectFrom('ledgerEntries')
    .select('bookedOn')
    .where('purpose', '=', DONATION)
    .orderBy('bookedOn')
    .limit(1)
    .executeTakeFirst();
  const latest = financialYearOf(today);
  const length = latest - financialYearOf(first?.bookedOn ?? today) + 1;
  const year = wanted ?? latest;
  const entries = await donationEntries(db, year);
  return {
    year,
    years: Array.from({ length }, (_, back) => latest - back),
    totalPaise: sumPaise(entries),
    marked: markedTotals(entries),
  };
}
