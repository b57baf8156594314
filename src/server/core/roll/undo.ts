import { type SqlBool, sql } from 'kysely';
import type { Checked } from '../../../shared/platform/api.ts';
import { batchesOf } from '../../platform/batches.ts';
import { deleteRows, findRow, updateRows } from '../../platform/db/rows.ts';
import { groupBy } from '../../platform/group-by.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { deleteUnusedAccounts } from '../accounts/commands.ts';
import { readAccount } from '../accounts/queries.ts';
import { can } from '../accounts/roles.ts';
import { deleteEmptyHouseholds, deletePeople } from '../people/bulk.ts';
import { noHome, settleHousehold, updateHousehold, updatePerson } from '../people/commands.ts';
import { setFieldValues } from '../people/fields.ts';
import { removeKinship } from '../people/kinships.ts';
import { entryOf, saveEntry } from './apply-accounts.ts';
import { undoFields } from './apply-fields.ts';
import type { Change, ImportRecord, Values } from './import-records.ts';
import type { Entry } from './members.ts';
import { type KnownPerson, type Register, readRegister } from './register-state.ts';
import { known } from './roll-details.ts';

/** The columns that someone may have filled since, on an entry that the import made. */
const FILLED_LATER =
  'householdId birthName gender birthDate phone email occupation birthGotra photoId memberNumber memberClass paidUpTo joinedOn deathRecordedAt consentAt guardianId';

function stillHolds(held: object, values: Values): boolean {
  return Object.entries(values).every(([column, value]) => ((held as Values)[column] ?? null) === value);
}

/** The earlier values, of those columns that nobody has changed since. */
function earlierValues(held: object, { before, after }: Change): Values {
  return Object.fromEntries(
    Object.entries(before ?? {}).filter(([column]) => stillHolds(held, { [column]: after[column] ?? null })),
  );
}

/** A payment rests on the payer's family and class, so those do not become blank again. */
function keepingMembership(record: ImportRecord): ImportRecord {
  const before = Object.entries(record.person.before ?? {}).filter(
    ([column, value]) => value !== null || !['householdId', 'memberClass'].includes(column),
  );
  return { ...record, person: { ...record.person, before: Object.fromEntries(before) } };
}

/** The accounts that the import made, whose owners have neither joined nor had a payment recorded. */
async function unusedAccounts({ db }: Transaction, importId: string): Promise<Set<string | null>> {
  const accounts = await db
    .selectFrom('accounts')
    .select('id')
    .where('importId', '=', importId)
    .where('unjoinedSince', 'is not', null)
    .where(sql<SqlBool>`not exists (select 1 from payments where payments."accountId" = accounts.id)`)
    .execute();
  return new Set(accounts.map(({ id }) => id));
}

/** The households that the import made, whose details someone has corrected since. */
function correctedHouseholds(
  households: Register['households'],
  records: ImportRecord[],
): Set<string | null> {
  const corrected = records
    .flatMap((record) => record.households)
    .filter(
      ({ id, before, after }) => !before && !stillHolds(households.get(id) ?? {}, { ...noHome, ...after }),
    );
  return new Set(corrected.map(({ id }) => id));
}

/** Those whom the import added, and whom nobody has used, changed, linked or merged since. */
function removable(
  { people, links, households }: Register,
  records: Map<string, ImportRecord>,
  unused: Set<string | null>,
): KnownPerson[] {
  const made = new Set(
    [...records.values()].flatMap((record) => record.links.map((link) => link.personId + link.relativeId)),
  );
  const linkedSince = groupBy(
    links.all.filter((link) => !made.has(link.personId + link.relativeId)),
    ({ personId, relativeId }) => [personId, relativeId],
  );
  const blank = Object.fromEntries(FILLED_LATER.split(' ').map((column) => [column, null]));
  const corrected = correctedHouseholds(households, [...records.values()]);
  return people.filter(({ person, own, records: all }) => {
    if (corrected.has(person.householdId)) return false;
    if (person.accountId && !unused.has(person.accountId)) return false;
    if (linkedSince.has(person.id) || all.some(({ isMerged }) => isMerged)) return false;
    const record = records.get(person.id);
    // An import that was made before there was a register left no records.
    if (!record) return person.accountId !== null && person.householdId === null;
    const { statedToId: _, ...given } = record.person.after;
    const hasSameFields = stillHolds(own, record.own.after) && stillHolds(record.own.after, own);
    return !record.person.before && stillHolds(person, { ...blank, ...given }) && hasSameFields;
  });
}

/** Gives the people whose accounts were put back. */
async function restoreAccounts(
  tx: Transaction,
  importId: string,
  people: KnownPerson[],
): Promise<Set<string>> {
  const changes = await tx.db
    .deleteFrom('importChanges')
    .where('importId', '=', importId)
    .returningAll()
    .execute();
  const members = new Map(people.map((member) => [member.id, member]));
  const restored = new Set<string>();
  for (const { accountId, before, after } of changes) {
    const member = members.get(accountId);
    if (!member || member.isLocked || JSON.stringify(entryOf(member)) !== after) continue;
    const earlier: Entry = JSON.parse(before);
    if (member.hasJoined && JSON.stringify({ ...earlier, joined: member.joined }) !== after) continue;
    await saveEntry(tx, member, earlier);
    restored.add(member.person.id);
  }
  return restored;
}

/** Whether there was anything to put back. A name, phone and e-mail of an account are put back with the account. */
async function restorePerson(
  tx: Transaction,
  { person, own }: KnownPerson,
  record: ImportRecord,
  losesAccount: boolean,
): Promise<boolean> {
  const { name, phone, email, ...details } = earlierValues(person, record.person);
  const columns = person.accountId && !losesAccount ? details : earlierValues(person, record.person);
  const values = Object.entries(earlierValues(own, record.own));
  await updatePerson(tx, person.id, columns);
  await setFieldValues(
    tx,
    values.map(([fieldId, value]) => ({ personId: person.id, fieldId, value: value ?? '' })),
  );
  // Someone who has moved since keeps the links to the family that they came from.
  if (!record.person.after.householdId || 'householdId' in columns)
    for (const { personId, relativeId } of record.links) await removeKinship(tx, personId, relativeId);
  return Object.keys(columns).length + values.length > 0;
}

/** Takes back what the import did, and leaves whatever has been used or changed since. */
export async function undoImport(
  tx: Transaction,
  admin: Actor,
  id: string,
): Promise<Checked<'POST /api/admin/imports/{id}/undo', 'response'>> {
  const made = (await findRow(tx.db, 'imports', { id })) ?? notFound();
  if (made.undoneAt) throw new Problem(409, 'importUndone');
  const register = await readRegister(tx.db, !can(await readAccount(tx.db, admin.id), 'roles.manage'));
  const ofImport = register.people.flatMap((one) => one.records.filter(({ importId }) => importId === id));
  const records = new Map(
    ofImport.filter(({ isMerged }) => !isMerged).map((record) => [record.personId, record]),
  );
  const unused = await unusedAccounts(tx, id);
  const inUse = new Set((await Promise.all(tx.features.map((one) => one.peopleInUse?.(tx.db)))).flat());
  const removed = removable(register, records, unused).filter(({ person }) => !inUse.has(person.id));
  const restored = await restoreAccounts(tx, id, register.people);
  const leaving = removed.map(({ person }) => person);

  const touched = new Set(leaving.map(({ householdId }) => householdId));
  const accountIds = leaving.flatMap(({ accountId }) => accountId ?? []);
  const stillUsed = new Set<string | null | undefined>();
  const gone = new Set(removed);
  for (const entry of register.people) {
    const { person } = entry;
    const record = records.get(person.id);
    if (!record || gone.has(entry)) continue;
    const placedIn = record.person.after.householdId;
    if (placedIn !== person.householdId) stillUsed.add(placedIn);
    if (!record.person.before) continue;
    const losesAccount =
      unused.has(person.accountId) && stillHolds(person, known({ phone: record.person.after.phone }));
    if (losesAccount && person.accountId) accountIds.push(person.accountId);
    const undone = inUse.has(person.id) ? keepingMembership(record) : record;
    if (await restorePerson(tx, entry, undone, losesAccount)) restored.add(person.id);
    if (placedIn) touched.add(placedIn);
  }
  await deletePeople(
    tx,
    leaving.map((person) => person.id),
  );
  for (const batch of batchesOf(accountIds, 1000))
    await deleteUnusedAccounts(tx, tx.db.selectFrom('accounts').select('id').where('id', 'in', batch));

  const newHouseholds: string[] = [];
  for (const { personId, households } of ofImport) {
    for (const change of households) {
      const earlier = earlierValues(register.households.get(change.id) ?? {}, change);
      if (!change.before && !stillUsed.has(change.id)) newHouseholds.push(change.id);
      if (Object.keys(earlier).length === 0) continue;
      await updateHousehold(tx, change.id, earlier);
      touched.add(change.id);
      if (records.get(personId)?.person.before) restored.add(personId);
    }
  }
  for (const deleted of await deleteEmptyHouseholds(tx, newHouseholds)) touched.delete(deleted);
  for (const householdId of touched) await settleHousehold(tx, householdId);
  await undoFields(tx, JSON.parse(made.fields ?? '[]'));

  await deleteRows(tx.db, 'importedPeople', { importId: id, isMerged: 0 });
  await updateRows(tx.db, 'imports', { id }, { undoneAt: tx.now, fields: null });
  const counts = { removed: removed.length, restored: restored.size };
  await tx.log(admin, 'roll.undone', null, counts);
  tx.markStale('accounts');
  tx.markStale('register');
  return { ...counts, kept: made.added + made.changed - counts.removed - counts.restored };
}
