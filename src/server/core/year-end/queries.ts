import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import type { YearEnd } from '../../../shared/core/year-end/contract.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { translatorFor } from '../../../shared/platform/translator.ts';
import { countOf } from '../../platform/db/paging.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { readSettings } from '../association/queries.ts';
import { creditOf } from '../payments/credits.ts';
import { startOfYear, waiversOfYear, yearsOfBooks } from '../payments/totals.ts';
import { readYearTotals } from './year-totals.ts';

/** A claim is booked on the day of its credit, or else on the day on which it was made. */
async function countWaitingClaims(db: Db, year: number, timeZone: string): Promise<number> {
  const [start, end] = [startOfYear(year, timeZone), startOfYear(year + 1, timeZone)];
  const claims = await db
    .selectFrom('payments')
    .select(['credit', 'createdAt'])
    .where('status', '=', 'underReview')
    .execute();
  return claims.filter((claim) => {
    const credit = creditOf(claim);
    return credit ? financialYearOf(credit.date) === year : claim.createdAt >= start && claim.createdAt < end;
  }).length;
}

export async function readYearEnd(
  { db, features }: Services,
  reader: Account,
  asked: number | undefined,
): Promise<YearEnd> {
  const settings = await readSettings(db);
  const { timeZone } = settings;
  const thisYear = financialYearOf(dateIn(timeZone));
  const year = asked ?? thisYear;
  return {
    ...(await readYearTotals(db, features, translatorFor(reader, settings), year)),
    year,
    years: await yearsOfBooks(db, thisYear),
    waivers: await countOf(waiversOfYear(db, year, timeZone)),
    hasEnded: year < thisYear,
    closed: (await findRow(db, 'closedYears', { year })) ?? null,
    waitingClaims: await countWaitingClaims(db, year, timeZone),
  };
}
