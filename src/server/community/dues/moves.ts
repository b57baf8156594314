import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import { readToday } from '../../core/association/queries.ts';
import { updatePerson } from '../../core/people/commands.ts';
import type { Person } from '../../core/people/tables.ts';
import { findRow, insertRow, listRows, updateRows } from '../../platform/db/rows.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { type ClassFinder, classFinder, readClasses } from './classes.ts';
import type { DuesYear } from './tables.ts';

// What a household has paid is the household's, though the register writes its class beside a person.

function isPresent({ confirmedAt, deathRecordedAt, leftAt }: Person): boolean {
  return !!confirmedAt && !deathRecordedAt && !leftAt;
}

function isHeld({ heldFrom, heldUntil }: DuesYear): boolean {
  return !!heldFrom && !heldUntil;
}

/** Writes the household's class and the roll's year beside one of `heirs` who has no class of their own. */
async function passClass(
  tx: Transaction,
  classOf: ClassFinder,
  from: Person[],
  heirs: Person[],
): Promise<boolean> {
  const isEnrolled = ({ memberClass }: Person): boolean => classOf(memberClass)?.per === 'household';
  const [source] = from.filter(isEnrolled).sort((a, b) => (b.paidUpTo ?? '').localeCompare(a.paidUpTo ?? ''));
  const home = await findRow(tx.db, 'households', { id: heirs[0]?.householdId ?? '' });
  const free = heirs.filter(({ memberClass, confirmedAt }) => confirmedAt && !memberClass);
  const heir = heirs.find(isEnrolled) ?? free.find(({ id }) => id === home?.headId) ?? free[0];
  if (!source || !heir) return false;
  await updatePerson(tx, heir.id, {
    memberClass: heir.memberClass ?? source.memberClass,
    paidUpTo: (heir.paidUpTo ?? '') > (source.paidUpTo ?? '') ? heir.paidUpTo : source.paidUpTo,
  });
  return true;
}

/** A household that ends gives its years to the one that it joins, except those which that one has paid too. */
async function handOver(tx: Transaction, fromId: string, toId: string): Promise<void> {
  const held = (await listRows(tx.db, 'duesYears', { householdId: toId })).filter(isHeld);
  for (const row of await listRows(tx.db, 'duesYears', { householdId: fromId })) {
    const isPaidThere = held.some(
      ({ year, isLife }) => isLife === row.isLife && (isLife || year === row.year),
    );
    if (!isPaidThere) await updateRows(tx.db, 'duesYears', { id: row.id }, { householdId: toId });
  }
}

/** Those who branch off were paid for up to this year, and owe from the next. */
async function shareYears(tx: Transaction, fromId: string, toId: string): Promise<void> {
  const thisYear = financialYearOf(await readToday(tx.db));
  for (const { id: _, ...row } of await listRows(tx.db, 'duesYears', { householdId: fromId, isLife: 0 }))
    if (row.heldFrom && row.year <= thisYear)
      await insertRow(tx.db, 'duesYears', { ...row, householdId: toId });
}

/** `movers` are as they were in the household `fromId`. */
export async function followMove(
  tx: Transaction,
  movers: Person[],
  fromId: string,
  toId: string | null,
): Promise<void> {
  const classOf = classFinder(await readClasses(tx.db));
  const stayed = await listRows(tx.db, 'people', { householdId: fromId });
  const there = await listRows(tx.db, 'people', { householdId: toId });
  if (!stayed.some(isPresent)) {
    await passClass(tx, classOf, stayed, there);
    if (toId) await handOver(tx, fromId, toId);
    return;
  }
  const isKept = await passClass(tx, classOf, movers, stayed);
  if (toId && there.length === movers.length) {
    await passClass(tx, classOf, stayed, there);
    await shareYears(tx, fromId, toId);
  } else if (isKept) {
    // Otherwise someone who marries into another household would pay its arrears with the roll's word for their own.
    for (const { id, memberClass } of movers)
      if (classOf(memberClass)?.per === 'household')
        await updatePerson(tx, id, { memberClass: null, paidUpTo: null });
  }
}

async function housematesOf(tx: Transaction, { id, householdId }: Person): Promise<Person[]> {
  return (await listRows(tx.db, 'people', { householdId })).filter((person) => person.id !== id);
}

export async function keepHouseholdClass(tx: Transaction, leaver: Person): Promise<void> {
  if (!leaver.memberClass) return;
  await passClass(tx, classFinder(await readClasses(tx.db)), [leaver], await housematesOf(tx, leaver));
}

export async function mergeDues(tx: Transaction, from: Person, to: Person): Promise<void> {
  await updateRows(tx.db, 'duesYears', { personId: from.id }, { personId: to.id });
  const classOf = classFinder(await readClasses(tx.db));
  if (classOf(from.memberClass)?.term === 'life' && classOf(to.memberClass)?.term !== 'life')
    await updatePerson(tx, to.id, { memberClass: from.memberClass });
  if (!from.householdId || !to.householdId || from.householdId === to.householdId) return;
  const housemates = await housematesOf(tx, from);
  if (housemates.some(isPresent)) await passClass(tx, classOf, [from], housemates);
  else await handOver(tx, from.householdId, to.householdId);
}
