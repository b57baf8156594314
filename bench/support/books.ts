import { batchesOf } from '../../src/server/platform/batches.ts';
import { searchKeyOf } from '../../src/server/platform/db/search.ts';
import { digestOf } from '../../src/server/platform/ids.ts';
import { seededRandom } from '../../src/server/platform/seeded-random.ts';
import { DUES } from '../../src/shared/community/dues/choices.ts';
import { nameOfFinancialYear } from '../../src/shared/core/payments/financial-year.ts';
import { DAY } from '../../src/shared/platform/dates.ts';
import { addFund } from '../../test/support/donations.ts';
import { addClass, thisYear } from '../../test/support/dues.ts';
import { seedHouseholds } from './households.ts';

export const [YEARS, DUES_PAISE] = [12, 50_000];
const firstYear = thisYear - YEARS + 1;
const blankDonation = {
  ...{
    phone: '',
    address: '',
    idKind: '',
    idNumber: '',
    inMemoryOf: '',
    occasion: '',
    direction: '',
    cashReason: '',
  },
  ...{ showsName: 0, isFirm: 0, isCorpus: 0, isForeign: 0, isUnknown: 0 },
};

/** The rows that the product would have written, but for the text of receipts. Booking each would take minutes. */
function inventBooks(people, { classId, fundIds, entries, claims, today }) {
  const random = seededRandom(17);
  const rows = { payments: [], ledgerEntries: [], duesYears: [], donations: [] };
  const serials = new Map();
  function dayIn(year) {
    const daysSoFar = (Date.parse(today) - Date.UTC(year, 3, 0)) / DAY;
    return new Date(Date.UTC(year, 3, random.between(1, Math.min(365, daysSoFar))))
      .toISOString()
      .slice(0, 10);
  }

  function claim({ id: personId, name, searchKey }, purpose, amountPaise, day, categoryId = null) {
    const serial = rows.payments.length;
    const [id, reference] = [digestOf(`payment ${serial}`).slice(0, 24), String(500_000_000_000 + serial)];
    const payer = { personId, payerName: name, searchKey: `${searchKey} ${reference}` };
    const facts = {
      purpose,
      categoryId,
      amountPaise,
      reference,
      method: 'upi',
      createdAt: `${day}T00:00:00.000Z`,
    };
    const payment = { id, subjectId: `s${id}`, status: 'underReview', ...payer, ...facts };
    rows.payments.push(payment);
    return payment;
  }
  function enter({ id, purpose, categoryId, method, createdAt }, kind, bookedOn, amountPaise) {
    rows.ledgerEntries.push({
      paymentId: id,
      purpose,
      categoryId,
      method,
      createdAt,
      kind,
      bookedOn,
      amountPaise,
    });
  }
  function approve(payment, year) {
    const receivedOn = payment.createdAt.slice(0, 10);
    serials.set(year, (serials.get(year) ?? 0) + 1);
    const receiptNumber = `${nameOfFinancialYear(year)}/${String(serials.get(year)).padStart(4, '0')}`;
    Object.assign(payment, { status: 'approved', receivedOn, receiptNumber, decidedAt: payment.createdAt });
    if (random.chance(0.4))
      Object.assign(payment, { method: random.pick(['cash', 'cheque']), reference: null });
    enter(payment, 'receipt', receivedOn, payment.amountPaise);
    if (rows.ledgerEntries.length === entries || !random.chance(0.02)) return;
    Object.assign(payment, { refundPaise: 10_000, refundedOn: receivedOn });
    enter(payment, 'refund', receivedOn, -10_000);
  }
  function dues(person, year, day, heldFrom) {
    const payment = claim(person, DUES, DUES_PAISE, day);
    rows.duesYears.push({
      subjectId: payment.subjectId,
      personId: person.id,
      classId,
      year,
      isLife: 0,
      heldFrom,
    });
    return payment;
  }
  function donation(day) {
    const [person, fundId] = [random.pick(people), random.pick(fundIds)];
    const payment = claim(person, 'donation', random.pick([50_100, 110_000, 510_000]), day, fundId);
    rows.donations.push({ ...blankDonation, id: payment.subjectId, fundId, personId: person.id });
    return payment;
  }

  const unpaidThisYear = [];
  for (let year = firstYear; year <= thisYear; year++)
    for (const person of people) {
      const day = dayIn(year);
      if (random.chance(year === thisYear ? 0.6 : 0.97)) approve(dues(person, year, day, day), year);
      else if (year === thisYear) unpaidThisYear.push(person);
    }
  while (rows.ledgerEntries.length < entries) {
    const year = random.between(firstYear, thisYear);
    approve(donation(dayIn(year)), year);
  }
  for (const person of unpaidThisYear.slice(0, claims * 0.7)) dues(person, thisYear, today, null);
  for (let count = 0; count < claims * 0.3; count++) donation(today);
  return rows;
}

/** Twelve years of dues for everyone, with donations to make up the entries, and claims of both. Gives the rows. */
export async function seedBooks(site, { people, ...sizes }) {
  const { write } = site.services;
  const classId = await addClass(site, { fromYear: firstYear, feePaise: DUES_PAISE });
  const fundIds = [await addFund(site.admin), await addFund(site.admin, { name: 'Hall' })];
  await seedHouseholds(site.services, { households: Math.round(people / 3), people });
  const enrolled = await write((tx) =>
    tx.db
      .updateTable('people')
      .set({ memberClass: 'Annual', joinedOn: `${firstYear}-04-01` })
      .where('memberNumber', 'is not', null)
      .returning(['id', 'name'])
      .execute(),
  );
  const payers = enrolled.map((person) => ({ ...person, searchKey: searchKeyOf(person.name) }));
  const books = inventBooks(payers, { classId, fundIds, ...sizes });
  await write(async (tx) => {
    for (const [table, rows] of Object.entries(books))
      for (const batch of batchesOf(rows, 1000)) await tx.db.insertInto(table).values(batch).execute();
  }, 'long');
  return books;
}
