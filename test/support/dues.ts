import { feeIn, readClasses } from '../../src/server/community/dues/classes.ts';
import { byMember, readStandings } from '../../src/server/community/dues/standing.ts';
import { subjectOf } from '../../src/server/community/dues/subject.ts';
import { readToday } from '../../src/server/core/association/queries.ts';
import { bookChoices, listOwed } from '../../src/server/core/payments/choices.ts';
import { payerOfPerson } from '../../src/server/core/payments/payers.ts';
import { updatePerson } from '../../src/server/core/people/commands.ts';
import { readPerson } from '../../src/server/core/people/queries.ts';
import { insertRow } from '../../src/server/platform/db/rows.ts';
import { newId } from '../../src/server/platform/ids.ts';
import { financialYearOf } from '../../src/shared/core/payments/financial-year.ts';
import { dateIn } from '../../src/shared/platform/dates.ts';
import { translatorOf } from '../../src/shared/platform/translator.ts';
import { ok } from './client.ts';

export const thisYear = financialYearOf(dateIn('Asia/Kolkata'));

/** Switches dues on, with arrears owed, and adds a class. By default it is "Annual", at ₹500 a person from this year. */
export async function addClass(site, given = {}) {
  const { name = 'Annual', term = 'yearly', per = 'person', votes = true } = given;
  const { feePaise = 50_000, fromYear = thisYear } = given;
  await ok(site.admin.patch('/api/admin/settings', { hasDues: true, owesArrears: true }));
  const id = newId();
  await site.services.write(async ({ db }) => {
    await insertRow(db, 'duesClasses', { id, name, term, per, votes: Number(votes) });
    await insertRow(db, 'duesFees', { classId: id, fromYear, feePaise });
  });
  return id;
}

/** Sets what a roll would: `memberClass`, and perhaps `paidUpTo` and `joinedOn`. */
export function enrol(site, personId, columns = {}) {
  return site.services.write((tx) => updatePerson(tx, personId, { memberClass: 'Annual', ...columns }));
}

/** What the person's household is offered. Each can be sent as a choice. */
export async function duesOffered(site, personId) {
  const payer = payerOfPerson(await readPerson(site.services.db, personId));
  const owed = await listOwed(site.services, translatorOf('en'), payer, 'committee');
  return owed.filter(({ purpose }) => purpose === 'dues');
}

/** Books cash for all that the person owes, or for `years`, or with `life` for life membership. Gives the payment. */
export async function payDues(site, personId, { years, life, ...facts } = {}) {
  const { db, write } = site.services;
  const today = await readToday(db);
  const standing = byMember(await readStandings(db, today, { personIds: [personId] })).get(personId);
  const offered = (await duesOffered(site, personId)).filter(({ group }) => group === standing.holderId);
  let choice = life ? offered.at(-1) : offered[0];
  if (years) {
    const { classId, holderId } = standing;
    const duesClass = (await readClasses(db)).find(({ id }) => id === classId);
    const amountPaise = years.reduce((sum, year) => sum + feeIn(duesClass, year), 0);
    choice = { purpose: 'dues', subject: subjectOf({ holderId, years, lifeClassId: '' }), amountPaise };
  }
  const payer = payerOfPerson(await readPerson(db, personId));
  const admin = await db.selectFrom('accounts').selectAll().orderBy('createdAt').executeTakeFirstOrThrow();
  const arrival = { method: 'cash', receivedOn: today, originKey: null, ...facts };
  return (await write((tx) => bookChoices(tx, admin, payer, [choice], arrival)))[0];
}
