import { insertRow } from '../../platform/db/rows.ts';
import { groupBy } from '../../platform/group-by.ts';
import { newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { insertHouseholds, setHead } from '../people/bulk.ts';
import {
  insertPeople,
  type NewPerson,
  noHome,
  settleHousehold,
  updateHousehold,
  updatePerson,
} from '../people/commands.ts';
import { setFieldValues } from '../people/fields.ts';
import { addKinships } from '../people/kinships.ts';
import { addAccounts, changeAccount } from './apply-accounts.ts';
import { prepareFields } from './apply-fields.ts';
import { type HouseholdChange, type ImportRecord, insertRecords, type Values } from './import-records.ts';
import type { PlannedRow } from './plan.ts';
import type { PlannedHousehold } from './plan-households.ts';
import { exportedLinks, type IdOf, linksIn, statedRelation } from './plan-links.ts';
import type { Roll } from './read-roll.ts';
import type { Register } from './register-state.ts';
import { known } from './roll-details.ts';

export interface Plan {
  roll: Roll;
  register: Register;
  rows: PlannedRow[];
  households: PlannedHousehold[];
  /** Those whose relations are taken from the file. */
  related: Set<PlannedRow>;
}

/** What is written for one row. */
interface Writes {
  person: Values;
  households: HouseholdChange[];
}

function heldValues(held: object, changed: object): Values {
  return Object.fromEntries(Object.keys(changed).map((column) => [column, (held as Values)[column] ?? null]));
}

function columnsOf(row: PlannedRow, now: string): Values {
  if (row.member) return { ...row.newDetails };
  const { name, phone, email, joined } = row;
  const deathRecordedAt = row.deceased ? now : null;
  return known({ name, phone, email, joinedOn: joined, deathRecordedAt, ...row.guessed, ...row.details });
}

/** Where the head has died, their widow or widower takes over. Otherwise `settleHousehold` finds the eldest. */
function livingHead(household: PlannedHousehold): PlannedRow | undefined {
  const living = household.arrivals.filter(
    ({ deceased, member }) =>
      !deceased && (!member || (member.person.confirmedAt && !member.person.deathRecordedAt)),
  );
  return (
    living.find((row) => row === household.head) ??
    living.find((row) => statedRelation(row, household) === 'spouse')
  );
}

/** Notes in `writes` where each person goes, and what is done to the household. */
function place(
  household: PlannedHousehold,
  id: string,
  plan: Plan,
  writes: Map<PlannedRow, Writes>,
  idOf: IdOf,
): void {
  const { rows, head, existing, home, arrivals } = household;
  const note = (row: PlannedRow | undefined, change: HouseholdChange): unknown =>
    row && writes.get(row)?.households.push(change);
  const speaker = [head, ...rows].find((row) => row && writes.has(row));
  if (!existing) note(arrivals[0], { id, before: null, after: home, isOfOne: !speaker?.family });
  else if (Object.keys(home).length > 0)
    note(speaker, { id, before: heldValues(existing, home), after: home });

  const successor = !existing && head?.deceased ? livingHead(household) : undefined;
  for (const row of rows.filter((one) => plan.related.has(one))) {
    const person = writes.get(row)?.person ?? {};
    const relation = statedRelation(row, household);
    // A couple's children, and theirs, are the same to both.
    const isShared = relation === 'child' || relation === 'childInLaw' || relation === 'grandchild';
    const relative = isShared ? (successor ?? head) : head;
    if (relation && relative && row !== successor)
      Object.assign(person, { statedRelation: relation, statedToId: idOf(relative) });
    if (!arrivals.includes(row)) continue;
    person.householdId = id;
    const left = plan.register.households.get(row.member?.person.householdId ?? '');
    if (left) note(row, { id: left.id, before: heldValues(left, noHome), after: noHome });
  }
}

export async function applyImport(tx: Transaction, admin: Actor | null, plan: Plan): Promise<void> {
  const { households, register } = plan;
  const taken = plan.rows.filter(({ problem }) => !problem);
  const acting = taken.filter(({ action }) => action !== 'same');
  const added = acting.filter(({ member }) => !member);
  const counts = { added: added.length, changed: acting.length - added.length };
  const importId = newId();
  const fields = await prepareFields(tx, plan.roll.ownColumns, acting);
  await insertRow(tx.db, 'imports', {
    id: importId,
    ...counts,
    fields: JSON.stringify(fields),
    createdAt: tx.now,
  });

  const ids = new Map(taken.map((row) => [row, row.member?.person.id ?? newId()]));
  const idOf: IdOf = (row) => ids.get(row) ?? '';
  const writes = new Map(
    acting.map((row): [PlannedRow, Writes] => [row, { person: columnsOf(row, tx.now), households: [] }]),
  );
  const placed = households.map((household) => ({ ...household, id: household.existing?.id ?? newId() }));
  for (const household of placed) place(household, household.id, plan, writes, idOf);

  await insertHouseholds(
    tx,
    placed.filter(({ existing }) => !existing).map(({ id, number, home }) => ({ id, number, ...home })),
  );
  const accountIds = await addAccounts(tx, admin, acting, importId);
  const people = added.map(
    (row) =>
      ({
        ...writes.get(row)?.person,
        id: idOf(row),
        accountId: accountIds.get(row) ?? null,
        confirmedAt: tx.now,
      }) as NewPerson,
  );
  // A head is stored before those who name them.
  await insertPeople(
    tx,
    people.sort((one, other) => Number(!!one.statedToId) - Number(!!other.statedToId)),
  );
  const unsettled = new Set<string | null>();
  for (const [row, { person }] of writes) {
    if (!row.member) continue;
    await changeAccount(tx, row, row.member, importId);
    const accountId = accountIds.get(row) ?? row.member.person.accountId;
    await updatePerson(tx, idOf(row), { ...person, accountId, ...(row.isAdmitted && { leftAt: null }) });
    if (person.householdId) unsettled.add(row.member.person.householdId);
    if (row.member.hasJoined) tx.markStale('family', row.member.id);
  }
  for (const household of placed) {
    const { id, existing, home, arrivals } = household;
    const head = existing ? undefined : livingHead(household);
    if (head) await setHead(tx, id, idOf(head));
    else if (arrivals.length + Object.keys(home).length > 0) unsettled.add(id);
    if (existing && Object.keys(home).length > 0) await updateHousehold(tx, id, home);
  }
  for (const id of unsettled) await settleHousehold(tx, id);

  // Each new link is noted with someone whose relations were taken, so a repeat brings back none that was removed.
  const related = new Set([...plan.related, ...added].map(idOf));
  const held = new Set(
    register.links.all.flatMap((link) => [link.personId + link.relativeId, link.relativeId + link.personId]),
  );
  const links = [
    ...exportedLinks(taken, idOf),
    ...households
      .filter(({ rows }) => !rows[0]?.entry && rows.some((row) => plan.related.has(row)))
      .flatMap((household) =>
        linksIn(household, idOf, register.links.around(household.existing?.id ?? null)),
      ),
  ].filter(
    ({ personId, relativeId }) =>
      (related.has(personId) || related.has(relativeId)) && !held.has(personId + relativeId),
  );
  await addKinships(tx, links);
  const linksOf = groupBy(links, ({ personId, relativeId }) => [
    related.has(personId) ? personId : relativeId,
  ]);

  const records = [...writes].map(([row, { person, households: changes }]): ImportRecord => {
    const { member } = row;
    const given = member ? row.newOwn : row.own;
    const own = known(Object.fromEntries(fields.map(({ id, column }) => [id, given[column]])));
    return {
      importId,
      personId: idOf(row),
      rowDigest: row.digest,
      isMerged: false,
      person: { before: member ? heldValues(member.person, person) : null, after: person },
      own: { before: member ? heldValues(member.own, own) : null, after: own },
      households: changes,
      links: linksOf.get(idOf(row)) ?? [],
    };
  });
  await setFieldValues(
    tx,
    records.flatMap(({ personId, own }) =>
      Object.entries(own.after).map(([fieldId, value]) => ({ personId, fieldId, value: value ?? '' })),
    ),
  );
  await insertRecords(tx, records);
  await tx.log(admin, 'roll.imported', null, counts);
  tx.markStale('accounts');
  tx.markStale('register');
}
