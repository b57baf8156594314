import type { Marriage } from '../../../shared/community/life-events/contract.ts';
import { correctAccount } from '../../core/accounts/correct-account.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { isOnCommittee } from '../../core/accounts/roles.ts';
import { logAbout, markHouseholdStale, updatePerson } from '../../core/people/commands.ts';
import { linkedIds, readPerson } from '../../core/people/queries.ts';
import type { Person } from '../../core/people/tables.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { type Effect, effect } from './effects.ts';
import { linkSpouses } from './links.ts';
import { householdOf, moveTo, moveToNew, readMovers } from './move.ts';
import { readChosenAdult, refuse, requireAdultMember } from './people.ts';

async function marry(tx: Transaction, person: Person, spouse: Person): Promise<Effect[]> {
  if ((await linkedIds(tx.db, person.id, 'spouse')).includes(spouse.id)) return [];
  for (const { id, name } of [person, spouse]) {
    for (const earlierId of await linkedIds(tx.db, id, 'spouse'))
      if (!(await readPerson(tx.db, earlierId)).deathRecordedAt) refuse('spouseId', 'hasLivingSpouse', name);
  }
  await linkSpouses(tx, 'spouseId', person, spouse);
  for (const { householdId } of [person, spouse]) await markHouseholdStale(tx, householdId);
  return [effect('linked', { kind: 'spouse', name: person.name, relative: spouse.name })];
}

async function rename(tx: Transaction, actor: Actor, person: Person, name = ''): Promise<Effect[]> {
  if (!name || name === person.name) return [];
  const birthName = person.birthName ?? person.name;
  await updatePerson(tx, person.id, { name, birthName });
  await markHouseholdStale(tx, person.householdId);
  const renamed = effect('renamed', { name, birthName });
  if (!person.accountId) return [renamed];

  const account = await readAccount(tx.db, person.accountId);
  if (isOnCommittee(account) && account.id !== actor.id) refuse('name', 'nameOfCommittee', person.name);
  await correctAccount(tx, actor, account.id, { name });
  return [renamed, effect('accountRenamed')];
}

/** Only a first marriage leaves the household of one's birth. */
async function keepBirthGotra(tx: Transaction, person: Person): Promise<Effect[]> {
  const gotra = (await findRow(tx.db, 'households', { id: person.householdId ?? '' }))?.gotra;
  if (!gotra || person.birthGotra) return [];
  await updatePerson(tx, person.id, { birthGotra: gotra });
  return [effect('birthGotra', { gotra })];
}

async function moveHome(
  tx: Transaction,
  actor: Actor,
  id: string,
  spouse: Person | undefined,
  marriage: Marriage,
): Promise<Effect[]> {
  if (marriage.to === 'same') return [];
  const together = marriage.to === 'new' && spouse ? [spouse.id, id] : [id];
  const movers = await readMovers(tx, 'alsoIds', [...together, ...marriage.alsoIds]);
  if (marriage.to === 'new') return moveToNew(tx, actor, movers, marriage);
  if (marriage.to === 'outside') return moveTo(tx, actor, movers, null);
  const home = await householdOf(tx, 'spouseId', spouse ?? refuse('spouseId', 'choiceRequired'));
  return moveTo(tx, actor, movers, home);
}

/** The person keeps their record, log-in and links, so the family of their birth is not lost. */
export async function recordMarriage(
  tx: Transaction,
  actor: Actor,
  id: string,
  marriage: Marriage,
): Promise<Effect[]> {
  const person = await readPerson(tx.db, id);
  await requireAdultMember(tx.db, person);
  const spouse = marriage.spouseId ? await readChosenAdult(tx.db, 'spouseId', marriage.spouseId) : undefined;
  const isFirst = (await linkedIds(tx.db, id, 'spouse')).every((spouseId) => spouseId === spouse?.id);

  const linked = spouse ? await marry(tx, person, spouse) : [];
  // Read before the move, which clears a household that it empties.
  const isLeavingBirthFamily =
    isFirst && marriage.to !== 'same' && person.householdId !== spouse?.householdId;
  const kept = isLeavingBirthFamily && (!spouse || linked.length > 0) ? await keepBirthGotra(tx, person) : [];
  const renamed = await rename(tx, actor, person, marriage.name);
  const [personal, moved] = [
    [...linked, ...renamed, ...kept],
    await moveHome(tx, actor, id, spouse, marriage),
  ];
  if (personal.length + moved.length === 0) return [];
  await logAbout(tx, actor, 'person.married', person);
  return [...personal, effect('keepsRecord'), ...moved];
}
