import type { Word } from '../../../shared/matrimony/prepared/contract.ts';
import { profileLimits } from '../../../shared/matrimony/profiles/limits.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { requirePastDay } from '../../core/payments/entries.ts';
import { deleteRows, findRow, insertRow } from '../../platform/db/rows.ts';
import type { Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion } from '../../platform/versions.ts';
import { settleIfFree } from '../fee/already-paid.ts';
import { acceptForm, readDraft, saveDraft } from '../profiles/form.ts';
import { readOwner, readProfile, type StoredProfile } from '../profiles/queries.ts';
import { reviewProfile } from '../profiles/review.ts';
import { readPreparedRow } from './list.ts';
import { findOpenDraft, readOpenDraft } from './queries.ts';

const outcomes = {
  request: { log: 'prepared.requested', mail: 'helpRequested' },
  agreement: { log: 'prepared.agreed', mail: 'wordRecorded' },
} as const;

async function readLivingOwner(tx: Transaction, profile: StoredProfile): Promise<Account> {
  const owner = await readOwner(tx.db, profile);
  if (owner.status !== 'member' || profile.withdrawnAt) throw new Problem(409, 'cannotPerform');
  return owner;
}

/** The family is always told, so that a word which it never gave comes to light. */
async function keepWord(
  tx: Transaction,
  convenor: Actor,
  owner: Account,
  word: Word & Pick<Row<'familyWords'>, 'profileId' | 'kind'>,
): Promise<void> {
  const { profileId, kind, givenBy, way, givenOn } = word;
  await deleteRows(tx.db, 'familyWords', { profileId, kind });
  await insertRow(tx.db, 'familyWords', { ...word, recordedBy: convenor.name, recordedAt: tx.now });
  await tx.log(convenor, outcomes[kind].log, owner, { givenBy, way, givenOn });
  await tx.notify({
    to: { ...owner, email: owner.email ?? owner.rollEmail },
    profileId,
    code: outcomes[kind].mail,
    values: { givenBy, convenor: convenor.name, days: profileLimits.daysOfHelp },
    path: '/',
  });
  tx.markStale('profiles', owner.id);
}

/** Opens a family's own draft to the convenor. */
export async function recordRequest(tx: Transaction, convenor: Actor, id: string, word: Word): Promise<void> {
  await requirePastDay(tx.db, 'givenOn', word.givenOn);
  const profile = await readProfile(tx.db, id);
  if (profile.review !== 'draft') throw new Problem(409, 'cannotPerform');
  if (await findOpenDraft(tx.db, id)) return;
  await keepWord(tx, convenor, await readLivingOwner(tx, profile), {
    ...word,
    profileId: id,
    kind: 'request',
  });
}

export async function recordAgreement(
  tx: Transaction,
  convenor: Actor,
  id: string,
  { version, ...word }: Word & { version?: string | undefined },
): Promise<void> {
  await requirePastDay(tx.db, 'givenOn', word.givenOn);
  if (await findRow(tx.db, 'familyWords', { profileId: id, kind: 'agreement' })) return;
  const profile = await readOpenDraft(tx.db, id);
  const owner = await readLivingOwner(tx, profile);
  requireVersion(version, (await readDraft(tx, owner, id)).version);
  const { state, fee } = await readPreparedRow(tx, id);
  if (state === 'feeDue') throw new Problem(409, 'preparedConfirmed');
  if (fee !== 'settled') throw new Problem(409, 'preparedFeeFirst');

  await settleIfFree(tx, profile);
  await saveDraft(tx, owner, id, { contactAudience: 'accepted', photoAudience: 'accepted' });
  const submission = { declaration: true };
  // The family made no request, so there is no address of theirs to keep.
  await acceptForm(tx, owner, id, { ...submission, ip: null });
  for (const feature of tx.features) await feature.onProfileSubmitted?.(tx, owner, id, submission);
  await reviewProfile(tx, convenor, id, 'approve');
  await keepWord(tx, convenor, owner, { ...word, profileId: id, kind: 'agreement' });
}

/** Gives how many of them now stand approved, so that a second try reports the same. */
export async function approveConfirmed(tx: Transaction, convenor: Actor, ids: string[]): Promise<number> {
  const profiles = await tx.db
    .selectFrom('preparedProfiles')
    .innerJoin('profiles', 'profiles.id', 'preparedProfiles.profileId')
    .select(['id', 'review'])
    .where('id', 'in', ids)
    .where('review', 'in', ['submitted', 'approved'])
    .execute();
  for (const { id, review } of profiles)
    if (review === 'submitted') await reviewProfile(tx, convenor, id, 'approve');
  return profiles.length;
}
