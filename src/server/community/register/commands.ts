import type { EntryCorrection, NewEntry, NewHousehold } from '../../../shared/community/register/contract.ts';
import { type HouseholdInput, householdInput, personInput } from '../../../shared/core/people/inputs.ts';
import { isChildOn } from '../../../shared/core/people/person.ts';
import { fieldList } from '../../../shared/platform/translator.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { protectCommittee } from '../../core/accounts/roles.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { readToday } from '../../core/association/queries.ts';
import { addPerson, recordGuardian } from '../../core/people/add.ts';
import {
  insertHousehold,
  logAbout,
  markHouseholdStale,
  settleHousehold,
  updatePerson,
} from '../../core/people/commands.ts';
import { columnsOf, correctHousehold, correctPerson } from '../../core/people/correct.ts';
import { forgetPerson } from '../../core/people/erase.ts';
import { correctFieldValues } from '../../core/people/field-values.ts';
import { readHousehold, readPerson } from '../../core/people/queries.ts';
import type { Household, Person } from '../../core/people/tables.ts';
import { findRow, listRows } from '../../platform/db/rows.ts';
import { invalid, Problem } from '../../platform/http/problem.ts';
import { idOfRequest } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { requireVersion } from '../../platform/versions.ts';
import { readEntry } from './queries.ts';
import { correctRelation } from './relatives.ts';
import { committee } from './selection.ts';

/** An import knows people by their member numbers. */
async function requireFreeNumber(
  tx: Transaction,
  id: string,
  memberNumber: string | undefined,
): Promise<void> {
  const other =
    memberNumber && (await listRows(tx.db, 'people', { memberNumber })).find((person) => person.id !== id);
  if (other)
    throw invalid([{ field: 'memberNumber', code: 'memberNumberTaken', values: { name: other.name } }]);
}

async function protectAccountOf(tx: Transaction, actor: Account, { accountId }: Person): Promise<void> {
  if (accountId && accountId !== actor.id) protectCommittee(actor, await readAccount(tx.db, accountId));
}

async function openHousehold(
  tx: Transaction,
  actor: Account,
  input: HouseholdInput,
  id: string,
): Promise<Household> {
  const household = await insertHousehold(tx, { ...columnsOf(input), id });
  await tx.log(actor, 'register.householdAdded', null, { number: household.number });
  return household;
}

export async function addHousehold(tx: Transaction, actor: Account, input: NewHousehold): Promise<Household> {
  const [details, head] = [householdInput.parse(input), personInput.parse(input)];
  if (isChildOn(await readToday(tx.db), { birthDate: head.birthDate ?? null }))
    throw invalid([{ field: 'birthDate', code: 'firstOfFamilyIsAdult' }]);
  const id = idOfRequest(actor, input.requestId);
  const earlier = await findRow(tx.db, 'households', { id });
  if (earlier) await correctHousehold(tx, actor, earlier, details);
  const household = earlier ?? (await openHousehold(tx, actor, details, id));
  await addPerson(tx, actor, household, { ...head, requestId: input.requestId }, { confirmedAt: tx.now });
  return household;
}

export async function startHousehold(
  tx: Transaction,
  actor: Account,
  id: string,
  input: HouseholdInput,
): Promise<Household> {
  const person = await readPerson(tx.db, id);
  const householdId = idOfRequest(actor, `head ${id}`);
  if (person.householdId === householdId) return readHousehold(tx.db, householdId);
  if (person.householdId) throw new Problem(409, 'inFamilyAlready');
  if (!person.confirmedAt || person.deathRecordedAt || isChildOn(await readToday(tx.db), person))
    throw new Problem(409, 'firstOfFamilyIsAdult');
  const household = await openHousehold(tx, actor, input, householdId);
  await updatePerson(tx, id, { householdId });
  await settleHousehold(tx, householdId);
  await logAbout(tx, actor, 'person.added', person, { number: household.number });
  return household;
}

export async function addEntry(
  tx: Transaction,
  actor: Account,
  householdId: string,
  { fields, ...input }: NewEntry,
): Promise<Person> {
  const person = await addPerson(tx, actor, await readHousehold(tx.db, householdId), input, {
    confirmedAt: tx.now,
  });
  await requireFreeNumber(tx, person.id, input.memberNumber);
  await correctFieldValues(tx, actor, committee, person, fields);
  return person;
}

export async function correctEntry(
  tx: Transaction,
  actor: Account,
  id: string,
  { version, fields, relation, guardianId, ...input }: EntryCorrection,
): Promise<void> {
  const entry = await readEntry(tx.db, id);
  requireVersion(version, entry.version);
  const before = await readPerson(tx.db, id);
  // The other fields of an account are guarded where they are corrected.
  if (input.joinedOn !== undefined && input.joinedOn !== (before.joinedOn ?? ''))
    await protectAccountOf(tx, actor, before);
  if (input.memberNumber !== before.memberNumber) await requireFreeNumber(tx, id, input.memberNumber);
  await correctPerson(tx, actor, before, input);

  const person = await readPerson(tx.db, id);
  const isChild = person.birthDate
    ? isChildOn(await readToday(tx.db), person)
    : !!guardianId && !person.accountId;
  const isNewConsent = guardianId
    ? guardianId !== person.guardianId
    : !entry.person.isChild && !person.guardianId;
  if (isChild && isNewConsent) {
    await recordGuardian(tx, person, guardianId);
    await logAbout(tx, actor, 'register.consentRecorded', person);
  }
  if (relation !== undefined && relation !== (entry.person.relation ?? '')) {
    await correctRelation(tx, person, relation);
    await logAbout(tx, actor, 'person.corrected', person, { fields: fieldList('person', ['relation']) });
  }
  await correctFieldValues(tx, actor, committee, person, fields);
  await markHouseholdStale(tx, person.householdId);
}

export async function eraseEntry(tx: Transaction, actor: Account, id: string): Promise<void> {
  const person = await readPerson(tx.db, id);
  await protectAccountOf(tx, actor, person);
  await forgetPerson(tx, actor, person);
}
