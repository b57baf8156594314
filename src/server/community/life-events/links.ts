import type { Link, Relative } from '../../../shared/community/life-events/contract.ts';
import { readToday } from '../../core/association/queries.ts';
import { logAbout, markHouseholdStale, updatePerson } from '../../core/people/commands.ts';
import { addKinships, parentLink, removeKinship, spouseLinks } from '../../core/people/kinships.ts';
import { peopleSeenBy } from '../../core/people/policy.ts';
import { presentPeople } from '../../core/people/presenters.ts';
import { kinshipsOf, lineageOf, linkedIds, readPerson } from '../../core/people/queries.ts';
import type { Person } from '../../core/people/tables.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { type Effect, effect } from './effects.ts';
import { readChosen, refuse } from './people.ts';

/** What each relative is to the person. */
async function kindsOfRelatives(db: Db, id: string): Promise<Map<string, Link['kind']>> {
  const kinds = new Map<string, Link['kind']>();
  for (const { personId, relativeId, kind } of await kinshipsOf(db, [id])) {
    if (personId === id) kinds.set(relativeId, kind);
    else if (kind === 'parent') kinds.set(personId, 'child');
  }
  return kinds;
}

export async function listRelatives(db: Db, id: string): Promise<Relative[]> {
  await readPerson(db, id);
  const [kinds, today] = [await kindsOfRelatives(db, id), await readToday(db)];
  const seen = await peopleSeenBy(db, { as: 'committee' }, today)
    .selectAll()
    .where('id', 'in', ['', ...kinds.keys()])
    .orderBy('nameKey')
    .execute();
  return (await presentPeople(db, seen, today)).map((view) => ({
    ...view,
    kind: kinds.get(view.id) ?? 'child',
  }));
}

export async function linkParent(
  tx: Transaction,
  field: string,
  child: Person,
  parent: Person,
): Promise<void> {
  if ((await lineageOf(tx.db, parent.id)).has(child.id)) refuse(field, 'ownAncestor', child.name);
  if ((await linkedIds(tx.db, child.id, 'parent')).length >= 2) refuse(field, 'twoParentsAtMost');
  const [born, parentBorn] = [child, parent].map(({ birthDate }) => birthDate?.slice(0, 4));
  if (born && parentBorn && parentBorn >= born) refuse(field, 'parentNotOlder', parent.name);
  await addKinships(tx, [parentLink(child.id, parent.id)]);
}

export async function linkSpouses(tx: Transaction, field: string, one: Person, other: Person): Promise<void> {
  const parentIds = await linkedIds(tx.db, one.id, 'parent');
  const areClose =
    (await lineageOf(tx.db, one.id)).has(other.id) ||
    (await lineageOf(tx.db, other.id)).has(one.id) ||
    (await linkedIds(tx.db, other.id, 'parent')).some((id) => parentIds.includes(id));
  if (areClose) refuse(field, 'cannotBeSpouse', other.name);
  await addKinships(tx, spouseLinks(one.id, other.id));
}

/** A stated relation between the two goes too, or it would show in the link's place. */
async function unlink(tx: Transaction, one: Person, other: Person): Promise<void> {
  await removeKinship(tx, one.id, other.id);
  for (const { id, statedToId } of [one, other]) {
    if (statedToId === one.id || statedToId === other.id)
      await updatePerson(tx, id, { statedRelation: null, statedToId: null });
  }
}

export async function correctLink(
  tx: Transaction,
  actor: Actor,
  id: string,
  { kind, relativeId, remove }: Link,
): Promise<Effect[]> {
  const [person, relative] = [await readPerson(tx.db, id), await readChosen(tx.db, 'relativeId', relativeId)];
  const present = (await kindsOfRelatives(tx.db, id)).get(relativeId);
  if (remove ? present !== kind : present === kind) return [];

  if (remove) await unlink(tx, person, relative);
  else if (present) refuse('relativeId', 'alreadyLinked', relative.name);
  else if (kind === 'spouse') await linkSpouses(tx, 'relativeId', person, relative);
  else if (kind === 'parent') await linkParent(tx, 'relativeId', person, relative);
  else await linkParent(tx, 'relativeId', relative, person);

  await logAbout(tx, actor, 'person.linksCorrected', person);
  for (const { householdId } of [person, relative]) await markHouseholdStale(tx, householdId);
  return [effect(remove ? 'unlinked' : 'linked', { kind, name: person.name, relative: relative.name })];
}
