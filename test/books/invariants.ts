import { expect } from 'vitest';
import { ok } from '../support/client.ts';
import { sumOf, totalsOf, yearOf } from './model.ts';

const years = [2024, 2025, 2026];

/** The screen's sums, in the shape of the model's. */
function shownTotals({ total, months, purposes, methods }) {
  const named = [
    ...months.map((sums) => [sums.month, sums]),
    ...purposes.map((sums) => [sums.name, sums]),
    ...purposes.flatMap(({ categories }) => categories).map((sums) => [sums.id, sums]),
    ...methods.map((sums) => [sums.method, sums]),
  ];
  const totals = { total };
  for (const [name, { received, refunds, corrections, net }] of named)
    if (name && (received || refunds || corrections)) totals[name] = { received, refunds, corrections, net };
  return totals;
}

function checkReceipts(model, payments) {
  const expected = Object.entries(model.receipts).flatMap(([year, ids]) =>
    ids.map((id, index) => [`${year}-${(Number(year) + 1) % 100}/${String(index + 1).padStart(4, '0')}`, id]),
  );
  const issued = payments.filter(({ receiptNumber }) => receiptNumber);
  expect(
    issued.map(({ receiptNumber, id }) => [receiptNumber, id]).sort(),
    'receipt numbers have no gap or repeat',
  ).toEqual(expected);
}

function checkCredits(model, payments) {
  const paid = payments.filter(({ status }) => status === 'approved' || status === 'refunded');
  const overspent = model.transfers.filter((transfer) => {
    const spent = sumOf(paid.filter(({ reference }) => reference === transfer.reference));
    return Math.max(spent, model.spentOf(transfer)) > transfer.amountPaise;
  });
  expect(overspent, 'no credit is overspent').toEqual([]);
}

/** A reversal moves no money by itself. Its receipt waits for the treasurer while any of it stands. */
function checkReversals(model, payments) {
  const idsOf = (some) => some.map(({ id }) => id).sort();
  expect(
    idsOf(payments.filter(({ status, reversedAt }) => status === 'approved' && reversedAt)),
    'receipts whose credit was reversed are flagged',
  ).toEqual(idsOf(model.inState('received').filter((one) => one.isFlagged && model.leftOf(one))));
}

/** Gives a check of what members owe for the event. It asks only for those whose payments for it have changed. */
function watchEventFees({ model, event, members }) {
  const earlier = new Map();
  return async function check() {
    for (const member of members) {
      const payments = model.paymentsFor(event, member);
      const state = JSON.stringify(payments);
      if (state === (earlier.get(member) ?? '[]')) continue;
      earlier.set(member, state);
      const fee = await ok(member.get(`/api/calendar/events/${event.id}/fee`));
      expect(fee.owedPaise, "the fee that is owed is the model's").toBe(model.owedFor(event, member));
    }
  };
}

/** Gives the check to run after each step. It reads the tables, since no route gives every entry's every column. */
export function watchBooks(world) {
  const { site, model } = world;
  const {
    admin,
    services: { db },
  } = site;
  const checkEventFees = watchEventFees(world);
  let earlier = [];
  const atClosing = new Map();

  async function checkScreens(entries) {
    const screens = await Promise.all(years.map((year) => ok(admin.get(`/api/admin/year-end?year=${year}`))));
    for (const screen of screens) {
      const { year } = screen;
      const shown = shownTotals(screen);
      const now = { shown, entries: entries.filter(({ bookedOn }) => yearOf(bookedOn) === year).length };
      if (!model.closed.has(year)) atClosing.delete(year);
      else if (atClosing.has(year)) expect(now, 'a closed year never moves').toEqual(atClosing.get(year));
      else atClosing.set(year, now);
      expect(!!screen.closed, 'the year is closed').toBe(model.closed.has(year));
      expect(shown, 'totals equal the sum of the entries').toEqual(totalsOf(entries, year));
      expect(shown, "totals equal the model's").toEqual(totalsOf(model.entries, year));
    }
  }

  return async function check() {
    const entries = await db.selectFrom('ledgerEntries').selectAll().orderBy('id').execute();
    expect(entries.slice(0, earlier.length), 'earlier entries are unchanged').toEqual(earlier);
    earlier = entries;

    await checkScreens(entries);
    expect(entries, "the entries are the model's").toMatchObject(model.entries);

    const payments = await db
      .selectFrom('payments')
      .select(['id', 'status', 'receiptNumber', 'reference', 'amountPaise', 'reversedAt'])
      .execute();
    checkReceipts(model, payments);
    checkCredits(model, payments);
    checkReversals(model, payments);
    await checkEventFees();
  };
}
