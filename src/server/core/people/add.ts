import type { NewPersonInput } from '../../../shared/core/people/inputs.ts';
import { isChildOn } from '../../../shared/core/people/person.ts';
import { type Relation, relationTo } from '../../../shared/core/people/relations.ts';
import { findRow } from '../../platform/db/rows.ts';
import { invalid } from '../../platform/http/problem.ts';
import { idOfRequest } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readToday } from '../association/queries.ts';
import { insertPerson, logAbout, settleHousehold, updatePerson } from './commands.ts';
import { columnsOf, correctPerson } from './correct.ts';
import { addKinships, parentLink, relateToHead } from './kinships.ts';
import { kinshipsOf, readPerson } from './queries.ts';
import type { Household, Person } from './tables.ts';

/** Who, by their relation to the head, can be a parent of a child or a grandchild. */
const parentsOf: Partial<Record<Relation, Relation[]>> = {
  child: ['head', 'spouse'],
  grandchild: ['child', 'childInLaw'],
};

/** The parent must be a living adult of the child's household. */
export async function recordGuardian(tx: Transaction, child: Person, guardianId = ''): Promise<Person> {
  const guardian = await findRow(tx.db, 'people', { id: guardianId, householdId: child.householdId });
  if (
    !guardian ||
    guardian.id === child.id ||
    guardian.deathRecordedAt ||
    isChildOn(await readToday(tx.db), guardian)
  )
    throw invalid([{ field: 'guardianId', code: 'guardianRequired' }]);
  await updatePerson(tx, child.id, { guardianId, guardianConsentAt: tx.now });
  return guardian;
}

/** A guardian may be a grandparent or an aunt, so the link is made only where the two relations agree. */
async function linkToGuardian(
  tx: Transaction,
  id: string,
  relation: Relation,
  guardian: Person,
  headId: string,
): Promise<void> {
  const ofGuardian = relationTo(headId, guardian, await kinshipsOf(tx.db, [headId, guardian.id]));
  if (ofGuardian && parentsOf[relation]?.includes(ofGuardian))
    await addKinships(tx, [parentLink(id, guardian.id)]);
}

/** Checks a child's consent, and logs. The caller has checked that the actor may add to this household. */
export async function addPerson(
  tx: Transaction,
  actor: Actor,
  household: Household,
  { requestId, relation, guardianId, ...details }: NewPersonInput,
  { confirmedAt }: Pick<Person, 'confirmedAt'>,
): Promise<Person> {
  const id = idOfRequest(actor, requestId);
  const { id: householdId, headId, number } = household;
  const earlier = await findRow(tx.db, 'people', { id });
  if (earlier) {
    // The form may have been changed between the two tries.
    if (earlier.householdId === householdId && !earlier.accountId)
      await correctPerson(tx, actor, earlier, details);
    return readPerson(tx.db, id);
  }
  const person = await insertPerson(tx, {
    ...columnsOf(details),
    name: details.name,
    id,
    householdId,
    confirmedAt,
  });
  const isChild = person.birthDate ? isChildOn(await readToday(tx.db), person) : !!guardianId;
  const guardian = isChild ? await recordGuardian(tx, person, guardianId) : undefined;
  if (relation && headId) {
    await relateToHead(tx, id, relation, headId);
    if (guardian) await linkToGuardian(tx, id, relation, guardian, headId);
  }
  await settleHousehold(tx, householdId);
  await logAbout(tx, actor, 'person.added', person, { number });
  return readPerson(tx.db, id);
}
