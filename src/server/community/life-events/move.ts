import type { Move, NewHousehold } from '../../../shared/community/life-events/contract.ts';
import { endInvitations } from '../../core/accounts/invitation-mail.ts';
import { readSettings } from '../../core/association/queries.ts';
import { insertHousehold, logAbout, markHouseholdStale, updatePerson } from '../../core/people/commands.ts';
import { columnsOf } from '../../core/people/correct.ts';
import { readHousehold } from '../../core/people/queries.ts';
import type { Household, Person } from '../../core/people/tables.ts';
import { findRow } from '../../platform/db/rows.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { type Effect, effect } from './effects.ts';
import { installHead, readChosenHead, replaceHead } from './head.ts';
import { childrenPartedBy } from './parted-children.ts';
import { byAge, namesOf, notifyPerson, readChosen, refuse, residentsOf } from './people.ts';

/** Null is outside every household. */
type Destination = Household | null;

export async function readMovers(tx: Transaction, field: string, ids: string[]): Promise<Person[]> {
  const people = await Promise.all([...new Set(ids)].map((id) => readChosen(tx.db, field, id)));
  const dead = people.find(({ deathRecordedAt }) => deathRecordedAt);
  return dead ? refuse(field, 'personHasDied', dead.name) : people;
}

/** What was agreed, or sent, in the old household does not hold in the new one. */
async function leaveConsents(tx: Transaction, person: Person, movers: Person[]): Promise<Effect[]> {
  const { id, name, vouchedById } = person;
  const effects: Effect[] = [];
  if (person.isListed && vouchedById && !movers.some((mover) => mover.id === vouchedById)) {
    await updatePerson(tx, id, { isListed: 0, isInPrint: 0, consentAt: null, vouchedById: null });
    effects.push(effect('unlisted', { name }));
  } else if (person.isListed && person.showsAddress) effects.push(effect('addressHidden', { name }));

  // The old household may hold the link, and could join with it and read the new address.
  const invitation = await findRow(tx.db, 'oneTimeLinks', {
    accountId: person.accountId,
    purpose: 'invitation',
  });
  if (invitation?.accountId) {
    await endInvitations(tx, invitation.accountId);
    effects.push(effect('invitationEnds', { name }));
  }
  return effects;
}

async function moveOne(tx: Transaction, actor: Actor, person: Person, to: Destination): Promise<void> {
  await markHouseholdStale(tx, person.householdId);
  const moved = await updatePerson(tx, person.id, { householdId: to?.id ?? null });
  if (to) for (const feature of tx.features) await feature.onPersonHoused?.(tx, moved);
  const values = { to: to ? 'family' : 'none', number: to?.number ?? '' };
  await logAbout(tx, actor, 'person.moved', person, values);
  const hasDirectory = String((await readSettings(tx.db)).hasDirectory);
  await notifyPerson(tx, actor, person, { code: 'movedInRegister', values: { ...values, hasDirectory } });
  if (person.accountId) tx.markStale('family', person.accountId);
}

async function settleOldHousehold(
  tx: Transaction,
  actor: Actor,
  id: string,
  leavers: Person[],
): Promise<Effect[]> {
  const [household, left] = [await readHousehold(tx.db, id), await residentsOf(tx.db, id)];
  const hasLostAdult = (await byAge(tx.db, leavers)).adults.length > 0;
  if (hasLostAdult && left.adults.length === 0 && left.children.length > 0)
    throw new Problem(409, 'childWithNoAdult', { names: namesOf(left.children) });
  const effects = [effect('oldFamily', { number: household.number })];
  if (!leavers.some((person) => person.id === household.headId)) return effects;
  const { effects: ofHead, headId } = await replaceHead(tx, actor, household);
  return headId ? [...effects, ...ofHead] : ofHead;
}

/** Moves only these people, and settles the households that they leave. */
async function relocate(tx: Transaction, actor: Actor, movers: Person[], to: Destination): Promise<Effect[]> {
  const { adults, children } = await byAge(tx.db, movers);
  const hosts = (await residentsOf(tx.db, to?.id ?? null)).adults;
  if (children.length > 0 && adults.length + hosts.length === 0)
    throw new Problem(409, 'childWithNoAdult', { names: namesOf(children) });

  const parted = await childrenPartedBy(tx.db, movers, to?.id ?? null);
  const effects = parted.length > 0 ? [effect('apartFromParents', { names: namesOf(parted) })] : [];
  for (const person of movers) {
    await moveOne(tx, actor, person, to);
    effects.push(...(await leaveConsents(tx, person, movers)));
  }
  for (const id of new Set(movers.flatMap(({ householdId }) => householdId ?? []))) {
    const leavers = movers.filter(({ householdId }) => householdId === id);
    effects.push(...(await settleOldHousehold(tx, actor, id, leavers)));
    for (const feature of tx.features) await feature.onPeopleMoved?.(tx, leavers, id, to?.id ?? null);
  }
  await markHouseholdStale(tx, to?.id ?? null);
  return effects;
}

export async function moveTo(
  tx: Transaction,
  actor: Actor,
  people: Person[],
  to: Destination,
): Promise<Effect[]> {
  const movers = people.filter(({ householdId }) => householdId !== (to?.id ?? null));
  if (movers.length === 0) return [];
  const names = namesOf(movers);
  const moved = to ? effect('movesTo', { names, number: to.number }) : effect('movesOut', { names });
  const effects = [moved, ...(await relocate(tx, actor, movers, to))];
  return to && !to.headId ? [...effects, ...(await replaceHead(tx, actor, to)).effects] : effects;
}

export async function moveToNew(
  tx: Transaction,
  actor: Actor,
  movers: Person[],
  { newHouseholdId, headId, address, area, city, nativePlace, gotra }: NewHousehold,
): Promise<Effect[]> {
  if (newHouseholdId && (await findRow(tx.db, 'households', { id: newHouseholdId }))) return [];
  const [eldest] = (await byAge(tx.db, movers)).adults;
  if (!eldest) throw new Problem(409, 'newFamilyNeedsAdult');
  const first = movers.find(({ id }) => id === headId) ?? eldest;
  const origin = await findRow(tx.db, 'households', { id: first.householdId ?? '' });

  const household = await insertHousehold(tx, {
    ...(newHouseholdId && { id: newHouseholdId }),
    ...columnsOf({ address, area, city }),
    // A family that branches off keeps these.
    nativePlace: nativePlace || (origin?.nativePlace ?? null),
    gotra: gotra || (origin?.gotra ?? null),
  });
  const effects = await relocate(tx, actor, movers, household);
  const head = await readChosenHead(tx, household.id, headId || eldest.id);
  const statedTo = { ...household, headId: origin?.headId ?? null };
  // The preview names no number, since another family may take it before this one is confirmed.
  const succession = await installHead(tx, actor, statedTo, head, effect('headOfNew', { name: head.name }));
  return [effect('movesToNew', { names: namesOf(movers) }), ...succession.effects, ...effects];
}

export async function householdOf(tx: Transaction, field: string, person: Person): Promise<Household> {
  return readHousehold(tx.db, person.householdId ?? refuse(field, 'hasNoFamily', person.name));
}

export async function movePeople(tx: Transaction, actor: Actor, move: Move): Promise<Effect[]> {
  const people = await readMovers(tx, 'personIds', move.personIds);
  if (move.to === 'new') return moveToNew(tx, actor, people, move);
  const host = await readChosen(tx.db, 'withId', move.withId);
  return moveTo(tx, actor, people, await householdOf(tx, 'withId', host));
}
