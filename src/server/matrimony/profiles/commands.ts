import type { Availability } from '../../../shared/matrimony/profiles/stages.ts';
import { updateAccount, updateAccounts } from '../../core/accounts/commands.ts';
import { updateSealedRecords } from '../../core/accounts/sealed-records.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { insertRow, updateRows } from '../../platform/db/rows.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { detailColumns, detailsOf } from './details.ts';
import type { Handover } from './handlers.ts';
import { markManagersStale, refusePartner } from './partner.ts';
import { type Audience, audienceOf, mayEdit } from './policy.ts';
import { readProfile, type StoredProfile } from './queries.ts';
import type { PreferenceCopies } from './tables.ts';

/** An empty profile: one to be filled in, or the marker that stands where one was erased. */
export async function createProfile(
  tx: Transaction,
  accountId: string,
  review: 'draft' | 'deleted',
  id: string = newId(),
): Promise<string> {
  await insertRow(tx.db, 'profiles', { id, accountId, review, availability: 'open', createdAt: tx.now });
  return id;
}

export async function readEditableProfile(
  db: Db,
  editor: Account,
  id: string,
): Promise<{ profile: StoredProfile; audience: Audience }> {
  const profile = await readProfile(db, id);
  const audience = await audienceOf(db, editor, profile);
  if (!mayEdit(audience)) {
    await refusePartner(db, profile, editor.id);
    throw new Problem(403, 'notAdmin');
  }
  return { profile, audience };
}

/** Pauses, closes or resumes an approved profile. The actor is null for a job. */
export async function setAvailability(
  tx: Transaction,
  actor: Actor | null,
  profile: Row<'profiles'>,
  availability: Availability,
): Promise<void> {
  await updateRows(tx.db, 'profiles', { id: profile.id }, { availability, pausesAt: null });
  markManagersStale(tx, profile);
  if (availability === profile.availability) return;
  for (const feature of tx.features) {
    if (availability === 'open') await feature.onProfileShown?.(tx, profile);
    if (profile.availability === 'open') await feature.onProfileHidden?.(tx, profile, actor);
    if (availability === 'engaged' || availability === 'married')
      await feature.onProfileClosed?.(tx, profile);
  }
}

/** For the columns that other features fill, and whose change no handler needs to hear of. */
export async function updateProfile(
  tx: Transaction,
  id: string,
  columns: Partial<
    Pick<
      Row<'profiles'>,
      keyof PreferenceCopies | 'preferences' | 'browsedAt' | 'newSince' | 'pausesAt' | 'withdrawnAt'
    >
  >,
): Promise<void> {
  await updateRows(tx.db, 'profiles', { id }, columns);
}

/** Moves a profile to the candidate's own account. */
export async function handOverProfile(
  tx: Transaction,
  profile: Row<'profiles'>,
  handover: Handover,
): Promise<void> {
  await tx.db
    .updateTable('profiles')
    .set(detailColumns({ ...detailsOf(profile), managedBy: 'self' }))
    .set({ candidateAgreedAt: tx.now })
    .where('id', '=', profile.id)
    .execute();
  await moveProfile(tx, profile, handover);
}

/** Gives a profile to another manager, with its shortlist and interests. */
export async function moveProfile(
  tx: Transaction,
  profile: Row<'profiles'>,
  handover: Handover,
): Promise<void> {
  await updateRows(tx.db, 'profiles', { id: profile.id }, { accountId: handover.taker.id, pausesAt: null });
  // Brothers and sisters stay hidden from each other across the two accounts.
  await linkAccounts(tx, handover.giver, handover.taker);
  for (const feature of tx.features) await feature.onProfileHandedOver?.(tx, profile, handover);
}

export async function addPartner(
  tx: Transaction,
  id: string,
  owner: Account,
  partner: Account,
): Promise<void> {
  await updateRows(tx.db, 'profiles', { id }, { partnerId: partner.id });
  await linkAccounts(tx, owner, partner);
  for (const feature of tx.features) await feature.onSharingBegan?.(tx, owner, partner);
}

/** The accounts stay linked, since brothers and sisters still are. */
export async function removePartner(
  tx: Transaction,
  { id, accountId }: Row<'profiles'>,
  partnerId: string,
): Promise<void> {
  await updateRows(tx.db, 'profiles', { id }, { partnerId: null });
  for (const feature of tx.features) await feature.onSharingEnded?.(tx, accountId, partnerId);
}

/** Gives both accounts, and all that are linked to either, the `familyId` of the first. */
async function linkAccounts(tx: Transaction, first: Account, second: Account): Promise<void> {
  const familyId = first.familyId ?? first.id;
  for (const { id } of [first, second]) await updateAccount(tx, id, { familyId });
  if (!second.familyId) return;
  await updateAccounts(tx, { familyId: second.familyId }, { familyId });
  await updateSealedRecords(tx, { familyId: second.familyId }, { familyId });
}
