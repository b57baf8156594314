import type { RemovalReason } from '../../../shared/core/accounts/contract.ts';
import { reviewsAllowing, whyNotRemoveMatrimony } from '../../../shared/matrimony/profiles/stages.ts';
import { eraseLoggedCorrections } from '../../core/accounts/correct-account.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { noteRemovedSessions } from '../../core/accounts/removed-sessions.ts';
import { sealRecord } from '../../core/accounts/sealed-records.ts';
import { readSettings, readTranslator } from '../../core/association/queries.ts';
import { keepAnotherAdmin } from '../../core/committee/commands.ts';
import { carryFeeOver } from '../../core/payments/commands.ts';
import { forgetPrinted } from '../../matrimony/booklet/forget.ts';
import { updateInterestClocks } from '../../matrimony/interests/clock.ts';
import { retractNewsOf } from '../../matrimony/interests/news.ts';
import { createProfile } from '../../matrimony/profiles/commands.ts';
import { eraseLoggedDetails } from '../../matrimony/profiles/edit-log.ts';
import { discardPendingPhotos } from '../../matrimony/profiles/pending-photos.ts';
import { discardPhotoFiles } from '../../matrimony/profiles/photos.ts';
import {
  listOwnProfiles,
  listPhotos,
  readOwner,
  readProfile,
  type StoredProfile,
} from '../../matrimony/profiles/queries.ts';
import { reviewProfile } from '../../matrimony/profiles/review.ts';
import { keepFamilyOf } from '../../matrimony/safety/recusal.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';

// Deleting a row here deletes, by foreign key, all that belongs to it or mentions it.

async function eraseProfile(
  tx: Transaction,
  services: Services,
  actor: Actor,
  owner: Account,
  profile: Row<'profiles'>,
): Promise<void> {
  if (profile.submittedAt) {
    const { ip, createdAt } = profile;
    const kind = profile.review === 'suspended' ? 'suspendedProfileDeleted' : 'profileDeleted';
    await sealRecord(
      tx,
      owner,
      { kind, ip, createdAt, profileNumber: profile.number },
      { declaredAt: profile.submittedAt, candidateAgreedAt: profile.candidateAgreedAt },
    );
  }
  await retractNewsOf(tx, profile);
  await forgetPrinted(tx, services, profile.id, actor);
  const photos = await listPhotos(tx.db, profile.id);
  await discardPendingPhotos(tx, services, profile.id);
  await eraseLoggedDetails(tx, profile);
  await tx.db.deleteFrom('profiles').where('id', '=', profile.id).execute();
  await updateInterestClocks(tx, owner.id);
  for (const { file } of photos) await discardPhotoFiles(tx, services, file);
  tx.markStale('profiles', owner.id);
}

/** A suspension keeps the whole account from browsing. Its owner may erase the profile, but not lift that. */
async function passSuspensionOn(
  tx: Transaction,
  services: Services,
  owner: Account,
  number: string,
): Promise<void> {
  const own = await listOwnProfiles(tx.db, owner.id);
  const isStillBarred = own.some(({ stage }) => stage === 'suspended');
  const heirs = isStillBarred ? [] : own.filter(({ stage }) => stage === 'approved');
  const reason = (await readTranslator(tx.db, owner)).say('letter.suspensionPassedOn', { number });
  for (const { id } of heirs) {
    await reviewProfile(tx, owner, id, 'suspend', reason);
    await forgetPrinted(tx, services, id, owner);
  }
  await tx.notifyOtherAdmins({
    aboutAccountId: owner.id,
    code: 'suspendedProfileDeleted',
    values: { name: owner.name, number, count: heirs.length },
    path: '/admin/manage/matrimony?status=suspended',
  });
}

/** By its owner or an admin. A marker with the same id stays, so that the entry card can say what happened. */
export async function deleteProfile(
  tx: Transaction,
  services: Services,
  actor: Actor,
  profile: StoredProfile,
  only?: 'approved',
): Promise<void> {
  const isRefused = only
    ? whyNotRemoveMatrimony(profile.stage)
    : !reviewsAllowing.delete.includes(profile.review);
  if (isRefused) throw new Problem(409, 'cannotPerform');
  const owner = await readOwner(tx.db, profile);

  await eraseProfile(tx, services, actor, owner, profile);
  // One that was begun by mistake, beside others, leaves no marker.
  const isSpare = profile.stage === 'noClaim' && (await listOwnProfiles(tx.db, owner.id)).length > 0;
  if (!isSpare) await createProfile(tx, owner.id, 'deleted', profile.id);
  await tx.log(actor, 'profile.deleted', owner);
  if (actor.id !== owner.id) await tx.notify({ to: owner, code: 'profileDeleted', path: '/' });
  else if (profile.review === 'suspended')
    await passSuspensionOn(tx, services, owner, String(profile.number));
  tx.afterCommit(services.database.scrub);
}

/** How the fee stands for a profile that has just been started again. */
async function feeStanding(
  db: Db,
  profileId: string,
  newFee: boolean,
): Promise<'none' | 'underReview' | 'due' | 'unpaid'> {
  const { stage } = await readProfile(db, profileId);
  if (stage === 'paymentUnderReview') return 'underReview';
  const { feePaise, feeFemalePaise } = await readSettings(db);
  if (stage === 'paymentApproved' || !(feePaise || feeFemalePaise)) return 'none';
  return newFee ? 'due' : 'unpaid';
}

/**
 * The new profile has a new id, so that no old link or approval leads to it. A payment can be carried over, but
 * nothing is waived here: a waiver is recorded under Payments, with its reason.
 */
export async function restartProfile(
  tx: Transaction,
  admin: Actor,
  id: string,
  newFee: boolean,
): Promise<void> {
  const deleted = await readProfile(tx.db, id);
  if (!reviewsAllowing.restart.includes(deleted.review)) throw new Problem(409, 'cannotPerform');
  const owner = await readOwner(tx.db, deleted);

  await tx.db.deleteFrom('profiles').where('id', '=', id).execute();
  const profileId = await createProfile(tx, owner.id, 'draft');
  await carryFeeOver(tx, id, profileId, newFee ? ['underReview'] : ['underReview', 'approved']);

  const values = { fee: await feeStanding(tx.db, profileId, newFee) };
  await tx.log(admin, 'profile.restarted', owner, values);
  await tx.notify({ to: owner, code: 'profileRestarted', values, path: '/' });
  tx.markStale('profiles', owner.id);
}

function removalReason(actor: Actor, account: Account): RemovalReason {
  if (actor.id === account.id) return 'deleted';
  return account.status === 'incoming' ? 'refused' : 'removed';
}

/** By its owner, or removed by an admin. */
export async function deleteAccount(
  tx: Transaction,
  services: Services,
  actor: Actor,
  id: string,
): Promise<void> {
  const account = await readAccount(tx.db, id);
  await keepAnotherAdmin(tx, account);
  const kind = actor.id === id ? 'accountDeleted' : 'accountRemoved';

  for (const feature of tx.features) await feature.onAccountErasing?.(tx, actor, account);
  const profiles = await tx.db.selectFrom('profiles').selectAll().where('accountId', '=', id).execute();
  for (const profile of profiles) await eraseProfile(tx, services, actor, account, profile);
  const agreements = await tx.db
    .selectFrom('agreements')
    .select(['version', 'agreedAt'])
    .where('accountId', '=', id)
    .execute();
  const { ip, createdAt } = account;
  const sealedRecordId = await sealRecord(tx, account, { kind, ip, createdAt }, { agreements });
  await noteRemovedSessions(tx, id, { sealedRecordId, reason: removalReason(actor, account) });
  if (account.familyId) await keepFamilyOf(tx, account);
  await eraseLoggedCorrections(tx, id);
  await tx.db.deleteFrom('accounts').where('id', '=', id).execute();

  await tx.log(actor, kind === 'accountDeleted' ? 'account.deleted' : 'account.removed', account);
  await tx.mailErasedAccount({ to: account, code: kind, path: '/help' });
  if (account.role !== 'member') {
    await tx.notifyEveryAdmin({
      ...(kind === 'accountRemoved' && { aboutAccountId: actor.id }),
      code: 'adminAccountDeleted',
      values: { name: account.name, admin: actor.name, kind },
      path: '/admin/manage/admin',
    });
  }
  tx.markStale('accounts', id);
  tx.markStale('mails');
  tx.afterCommit(services.database.scrub);
}

/** An admin's own account goes only under Settings, where the password is asked for. */
export async function removeAccount(
  tx: Transaction,
  services: Services,
  admin: Account,
  id: string,
): Promise<void> {
  if (id === admin.id) {
    await keepAnotherAdmin(tx, admin);
    throw new Problem(403, 'ownAccountUnderSettings');
  }
  await deleteAccount(tx, services, admin, id);
}
