import type { Effect } from '../../community/life-events/effects.ts';
import { findAccountBy, readAccount } from '../../core/accounts/queries.ts';
import { can } from '../../core/accounts/roles.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { differ } from '../../core/people/differ.ts';
import type { Person } from '../../core/people/tables.ts';
import { deleteRows, findRow, insertRow, listRows, updateRows } from '../../platform/db/rows.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { lapseWaitingInterests, restoreInterests } from '../interests/withdrawal.ts';
import { moveProfile, setAvailability, updateProfile } from '../profiles/commands.ts';
import { paymentOfProfile, readOwner, readProfile } from '../profiles/queries.ts';
import { answersIn } from '../profiles/stored-draft.ts';
import { giveToHeir, resume } from './managers.ts';

type Profile = Row<'profiles'>;
type Outcome = 'withdrawn' | 'passes' | 'waits' | 'returns' | 'stays';

function effectOn(outcome: Outcome, { name }: Profile, manager = ''): Effect {
  return { key: `families.death.${outcome}`, values: { candidate: name ?? 'none', name: manager } };
}

/** Families share a log-in, so "managed by self" counts only if the profile could be this person's. */
function isTheirOwn(profile: Profile, person: Person): boolean {
  if (profile.personId) return profile.personId === person.id;
  return (
    answersIn(profile).managedBy === 'self' &&
    !differ(profile.gender, person.gender) &&
    !differ(profile.birthDate?.slice(0, 4), person.birthDate?.slice(0, 4))
  );
}

/** It is only paused, never closed, so it counts as no marriage. */
async function setAside(
  tx: Transaction,
  actor: Account,
  profile: Profile,
  row: Pick<Row<'bereavedProfiles'>, 'personId' | 'role' | 'heirId' | 'timeLeft'>,
): Promise<void> {
  const isPaused = profile.availability === 'open' ? 1 : 0;
  await insertRow(tx.db, 'bereavedProfiles', { ...row, profileId: profile.id, isPaused });
  if (isPaused) await setAvailability(tx, actor, profile, 'paused');
  tx.markStale('profiles', profile.accountId);
}

async function withdraw(tx: Transaction, actor: Account, profile: Profile, personId: string): Promise<void> {
  const timeLeft = JSON.stringify(await lapseWaitingInterests(tx, profile));
  await setAside(tx, actor, profile, { personId, role: 'candidate', heirId: null, timeLeft });
  await updateProfile(tx, profile.id, { withdrawnAt: tx.now });
  for (const feature of tx.features) await feature.onProfileClosed?.(tx, profile);
  const owner = await readOwner(tx.db, profile);
  await tx.log(actor, 'profile.withdrawn', owner, { number: String(profile.number ?? 'none') });
}

/** What became of a profile that they managed. Those who see to profiles hear of one that has nobody. */
async function reportOn(tx: Transaction, profile: Profile, { name }: Person): Promise<Effect> {
  const owner = await readOwner(tx.db, await readProfile(tx.db, profile.id));
  if (owner.id !== profile.accountId) return effectOn('passes', profile, owner.name);
  await tx.notifyCommittee({
    profileId: profile.id,
    code: 'profileWithoutManager',
    values: { name },
    path: '/admin/manage/bereaved-profiles',
  });
  return effectOn('waits', profile);
}

export async function onDeath(
  tx: Transaction,
  actor: Account,
  person: Person,
  heir?: Person,
): Promise<Effect[]> {
  const profiles = await tx.db
    .selectFrom('profiles')
    .selectAll()
    .where((eb) => eb('personId', '=', person.id).or('accountId', '=', person.accountId ?? ''))
    // One that has neither an answer nor a payment is not worth anyone's care.
    .where((eb) =>
      eb(eb.fn.coalesce('draft', 'details'), 'is not', null).or(paymentOfProfile('status'), 'is not', null),
    )
    .where('review', '!=', 'deleted')
    .where('withdrawnAt', 'is', null)
    .orderBy('createdAt')
    .execute();
  const own = profiles.filter((profile) => isTheirOwn(profile, person));
  const managed = profiles.filter((profile) => !own.includes(profile));

  for (const profile of own) await withdraw(tx, actor, profile, person.id);
  const waiting = { personId: person.id, role: 'manager', heirId: heir?.id ?? null, timeLeft: '{}' } as const;
  for (const profile of managed) await setAside(tx, actor, profile, waiting);
  const heirsAccount = await findAccountBy(tx.db, 'id', heir?.accountId ?? '');
  if (heirsAccount) await giveToHeir(tx, actor, heirsAccount);

  const effects = own.map((profile) => effectOn('withdrawn', profile));
  for (const profile of managed) effects.push(await reportOn(tx, profile, person));
  return can(actor, 'profiles.manage') ? effects : [];
}

/** A profile goes back only from the heir. One that has been handed on since stays where it is. */
async function putBack(
  tx: Transaction,
  actor: Account,
  person: Person,
  row: Row<'bereavedProfiles'>,
): Promise<Effect> {
  const profile = await readProfile(tx.db, row.profileId);
  if (row.role === 'candidate') {
    await updateProfile(tx, profile.id, { withdrawnAt: null });
    await restoreInterests(tx, profile, JSON.parse(row.timeLeft));
  } else if (profile.accountId !== person.accountId) {
    const isWithHeir = await findRow(tx.db, 'people', { id: row.heirId ?? '', accountId: profile.accountId });
    if (!isWithHeir || !person.accountId) return effectOn('stays', profile);
    const [giver, taker] = [await readOwner(tx.db, profile), await readAccount(tx.db, person.accountId)];
    await moveProfile(tx, profile, { giver, taker });
    const values = { candidate: profile.name ?? '', name: taker.name };
    await tx.notify({ to: giver, profileId: profile.id, code: 'profileTakenOver', values, path: '/' });
  }
  const owner = await readOwner(tx.db, await readProfile(tx.db, profile.id));
  if (owner.status !== 'closed') await resume(tx, actor, row);
  await tx.log(actor, 'profile.putBack', owner, { number: String(profile.number ?? 'none') });
  for (const id of [profile.accountId, owner.id]) tx.markStale('profiles', id);
  return effectOn('returns', profile);
}

export async function onDeathUndone(tx: Transaction, actor: Account, person: Person): Promise<Effect[]> {
  const rows = await listRows(tx.db, 'bereavedProfiles', { personId: person.id });
  await deleteRows(tx.db, 'bereavedProfiles', { personId: person.id });
  const effects: Effect[] = [];
  for (const row of rows) effects.push(await putBack(tx, actor, person, row));
  return can(actor, 'profiles.manage') ? effects : [];
}

export async function mergeBereavements(tx: Transaction, from: Person, to: Person): Promise<void> {
  for (const { profileId } of await listRows(tx.db, 'bereavedProfiles', { personId: to.id }))
    await deleteRows(tx.db, 'bereavedProfiles', { profileId, personId: from.id });
  for (const column of ['personId', 'heirId'])
    await updateRows(tx.db, 'bereavedProfiles', { [column]: from.id }, { [column]: to.id });
}
