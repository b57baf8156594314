import type { HouseholdInput, PersonInput } from '../../../shared/core/people/inputs.ts';
import { isChildOn, wholeDate } from '../../../shared/core/people/person.ts';
import { changedFields } from '../../../shared/platform/changes.ts';
import { fieldList } from '../../../shared/platform/translator.ts';
import { type FieldError, invalid } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion } from '../../platform/versions.ts';
import { updateAccount } from '../accounts/commands.ts';
import { correctAccount } from '../accounts/correct-account.ts';
import { readToday } from '../association/queries.ts';
import { logAbout, markHouseholdStale, updateHousehold, updatePerson } from './commands.ts';
import { householdVersion, personVersion } from './presenters.ts';
import { hasJoined } from './queries.ts';
import type { Household, Person } from './tables.ts';

// The caller has checked that the actor may edit this record. The log names the fields, and never their values.

const LOG_IN_FIELDS = ['name', 'phone', 'email'] as const;

type Columns<Input> = { [Field in keyof Input]?: Exclude<Input[Field], '' | undefined> | null };

/** A form sends empty text for what is not known. */
export function columnsOf<Input extends object>(input: Input): Columns<Input> {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([field, value]) => [field, value || null])) as Columns<Input>;
}

/** What someone logs in with changes only in their account. An account that waits for its owner follows the entry. */
export async function correctPerson(
  tx: Transaction,
  actor: Actor,
  person: Person,
  input: PersonInput,
  version?: string,
): Promise<void> {
  const columns = { ...columnsOf(input), name: input.name ?? person.name };
  const changed = changedFields(person, columns);
  if (changed.length === 0) return;
  requireVersion(version, personVersion(person));

  const after = { ...person, ...columns };
  const ofLogIn = LOG_IN_FIELDS.filter((field) => changed.includes(field));
  // The closed account of someone who has died is left as it was.
  const accountId = person.deathRecordedAt ? null : person.accountId;
  if (await hasJoined(tx.db, { accountId })) {
    const errors = ofLogIn.map((field): FieldError => ({ field, code: 'partOfLogIn' }));
    if (changed.includes('birthDate') && isChildOn(await readToday(tx.db), { birthDate: after.birthDate }))
      errors.push({ field: 'birthDate', code: 'childHasAccount' });
    if (errors.length > 0) throw invalid(errors);
  }
  await updatePerson(tx, person.id, columns);
  if (accountId && ofLogIn.length > 0) {
    // Only what changed, since an address that the family shares may be another account's.
    const correction = Object.fromEntries(ofLogIn.map((field) => [field, after[field] ?? '']));
    await correctAccount(tx, actor, accountId, correction);
  }
  // An account holds only a whole date.
  if (accountId && changed.includes('joinedOn'))
    await updateAccount(tx, accountId, {
      joinedOn: wholeDate(after.joinedOn),
    });
  await logAbout(tx, actor, 'person.corrected', after, { fields: fieldList('person', changed) });
  await markHouseholdStale(tx, person.householdId);
}

export async function correctHousehold(
  tx: Transaction,
  actor: Actor,
  household: Household,
  input: HouseholdInput,
  version?: string,
): Promise<void> {
  const columns = columnsOf(input);
  const changed = changedFields(household, columns);
  if (changed.length === 0) return;
  requireVersion(version, householdVersion(household));
  await updateHousehold(tx, household.id, columns);
  const values = { number: household.number, fields: fieldList('household', changed) };
  await tx.log(actor, 'household.corrected', null, values);
  await markHouseholdStale(tx, household.id);
}
