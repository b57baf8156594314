// The books of a large association: 100,000 entries, for 7,500 people over twelve years.

import { expect, test } from 'vitest';
import { financialYearOf } from '../src/shared/core/payments/financial-year.ts';
import { dateIn } from '../src/shared/platform/dates.ts';
import { ok } from '../test/support/client.ts';
import { thisYear } from '../test/support/dues.ts';
import { openSite } from '../test/support/site.ts';
import { sendTable, statementOf } from '../test/support/tables.ts';
import { DUES_PAISE, seedBooks, YEARS } from './support/books.ts';
import { median, millisecondsOf } from './support/timing.ts';

const [PEOPLE, ENTRIES, CLAIMS, STATEMENT_ROWS] = [7500, 100_000, 2000, 5000];

test('the books with 100,000 entries', { timeout: 300_000 }, async () => {
  const site = await openSite({ env: { RATE_LIMITS: 'off' } });
  const { admin } = site;
  const today = dateIn('Asia/Kolkata');
  const books = await seedBooks(site, { people: PEOPLE, entries: ENTRIES, claims: CLAIMS, today });
  expect(books.ledgerEntries).toHaveLength(ENTRIES);

  /** Gives the answer, once the median of five more requests is within the limit. */
  async function time(path, limit) {
    const answer = await ok(admin.get(path));
    const times = [];
    for (let turn = 0; turn < 5; turn++) times.push(await millisecondsOf(() => ok(admin.get(path))));
    console.log(`${path}: ${Math.round(median(times))} ms`);
    if (limit) expect.soft(median(times), path).toBeLessThan(limit);
    return answer;
  }

  const year = thisYear - 1;
  const ofYear = books.ledgerEntries.filter(({ bookedOn }) => financialYearOf(bookedOn) === year);
  const { total } = await time(`/api/admin/year-end?year=${year}`, 200);
  expect(total.net).toBe(ofYear.reduce((sum, { amountPaise }) => sum + amountPaise, 0));

  const unpaidYears = PEOPLE * YEARS - books.duesYears.filter(({ heldFrom }) => heldFrom).length;
  const arrears = await time('/api/admin/arrears', 200);
  expect(arrears.owedPaise).toBe(unpaidYears * DUES_PAISE);
  console.log(`${arrears.total} people owe`);
  for (const query of ['page=50', 'q=shah', 'area=Kothrud'])
    expect((await time(`/api/admin/arrears?${query}`, 200)).rows).not.toEqual([]);
  await time('/api/admin/voters');

  const claims = books.payments.filter(({ status }) => status === 'underReview');
  expect(claims).toHaveLength(CLAIMS);
  const lines = Array.from({ length: STATEMENT_ROWS }, (_, at) => {
    const { reference = 700_000_000_000 + at, amountPaise = DUES_PAISE } = claims[at] ?? {};
    return [today, reference, amountPaise / 100, books.payments[at].payerName];
  });
  const statement = statementOf(...lines);
  const start = performance.now();
  const review = await ok(sendTable(admin, '/api/admin/statements?purpose=all', statement));
  const matching = performance.now() - start;
  console.log(`A statement of ${STATEMENT_ROWS} rows against ${CLAIMS} claims: ${Math.round(matching)} ms`);
  expect(review.creditCount).toBe(STATEMENT_ROWS);
  expect(review.claims.filter(({ verdict }) => verdict === 'matched')).toHaveLength(CLAIMS);
  expect(matching).toBeLessThan(3000);
});
