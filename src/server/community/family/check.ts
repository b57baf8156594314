import { isChildOn } from '../../../shared/core/people/person.ts';
import { relativeIdsOf } from '../../../shared/core/people/relations.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { readToday } from '../../core/association/queries.ts';
import { logAbout, markHouseholdStale, updateHousehold, updatePerson } from '../../core/people/commands.ts';
import { readEditable } from '../../core/people/editing.ts';
import { kinshipsOf } from '../../core/people/queries.ts';
import type { Household, Person } from '../../core/people/tables.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readOwnHousehold } from './household.ts';

export function isCheckDue({ checkedAt }: Pick<Household, 'checkedAt'>): boolean {
  return (checkedAt ?? '') < fromNow(-365 * DAY);
}

/** A roll links a child to the head alone, so the children of one's spouse count too. */
export async function childrenToConsentFor(db: Db, parent: Person): Promise<Person[]> {
  const [today, housemates] = [
    await readToday(db),
    await listRows(db, 'people', { householdId: parent.householdId }),
  ];
  const lacking = housemates.filter(
    (one) => isChildOn(today, one) && !one.guardianId && !one.deathRecordedAt,
  );
  const links = await kinshipsOf(db, [parent.id, ...lacking.map(({ id }) => id)]);
  const couple = [parent.id, ...relativeIdsOf(parent.id, 'spouse', links)];
  return lacking.filter(({ id }) =>
    relativeIdsOf(id, 'parent', links).some((parentId) => couple.includes(parentId)),
  );
}

async function recordConsent(tx: Transaction, caller: Actor, parent: Person, child: Person): Promise<void> {
  await updatePerson(tx, child.id, { guardianId: parent.id, guardianConsentAt: tx.now });
  await logAbout(tx, caller, 'family.consented', child, { parent: parent.name });
  await markHouseholdStale(tx, child.householdId);
}

export async function consentForChild(tx: Transaction, caller: Actor, id: string): Promise<void> {
  const { editor, person } = await readEditable(tx.db, caller.id, id);
  if (person.id === editor.id || !isChildOn(await readToday(tx.db), person))
    throw new Problem(409, 'needsNoConsent', { name: person.name });
  if (!person.guardianId) await recordConsent(tx, caller, editor, person);
}

/** A consent is recorded only for the children whom the screen named. */
export async function checkHousehold(tx: Transaction, caller: Actor, consentFor: string[]): Promise<void> {
  const { editor, household } = await readOwnHousehold(tx.db, caller.id);
  for (const child of await childrenToConsentFor(tx.db, editor))
    if (consentFor.includes(child.id)) await recordConsent(tx, caller, editor, child);
  if (!isCheckDue(household)) return;
  await updateHousehold(tx, household.id, { checkedAt: tx.now });
  await tx.log(caller, 'family.checked', null, { number: household.number });
  await markHouseholdStale(tx, household.id);
}
