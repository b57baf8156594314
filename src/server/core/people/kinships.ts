import { type Kinship, type Relation, relativeIdsOf } from '../../../shared/core/people/relations.ts';
import { batchesOf } from '../../platform/batches.ts';
import { deleteRows } from '../../platform/db/rows.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { updatePerson } from './commands.ts';
import { kinshipsOf } from './queries.ts';

export function parentLink(childId: string, parentId: string): Kinship {
  return { personId: childId, relativeId: parentId, kind: 'parent' };
}

export function spouseLinks(oneId: string, otherId: string): Kinship[] {
  return [
    { personId: oneId, relativeId: otherId, kind: 'spouse' },
    { personId: otherId, relativeId: oneId, kind: 'spouse' },
  ];
}

/** Passes over a link that is there already, or that would join someone to themselves. */
export async function addKinships(tx: Transaction, kinships: Kinship[]): Promise<void> {
  const links = kinships.filter(({ personId, relativeId }) => personId !== relativeId);
  for (const batch of batchesOf(links, 1000)) {
    await tx.db
      .insertInto('kinships')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function removeKinship(tx: Transaction, oneId: string, otherId: string): Promise<void> {
  await deleteRows(tx.db, 'kinships', { personId: oneId, relativeId: otherId });
  await deleteRows(tx.db, 'kinships', { personId: otherId, relativeId: oneId });
}

/** The links that a relation to the head proves, given the head's own. Which son a daughter-in-law married it cannot say. */
export function linksOfRelation(id: string, relation: Relation, headId: string, known: Kinship[]): Kinship[] {
  if (relation === 'spouse') return spouseLinks(id, headId);
  if (relation === 'child') return [parentLink(id, headId)];
  if (relation === 'parent') return [parentLink(headId, id)];
  return relation === 'sibling'
    ? relativeIdsOf(headId, 'parent', known).map((parentId) => parentLink(id, parentId))
    : [];
}

/** Records what someone is to the head, in place of any direct link between the two. */
export async function relateToHead(
  tx: Transaction,
  id: string,
  relation: Relation,
  headId: string,
): Promise<void> {
  await removeKinship(tx, id, headId);
  await addKinships(tx, linksOfRelation(id, relation, headId, await kinshipsOf(tx.db, [headId])));
  await updatePerson(tx, id, { statedRelation: relation, statedToId: headId });
}
