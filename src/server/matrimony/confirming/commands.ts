import type { Submission } from '../../../shared/matrimony/profiles/contract.ts';
import { withBlanks } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { mayClaim, mayFinish } from '../../../shared/matrimony/profiles/stages.ts';
import { findAccountBy } from '../../core/accounts/queries.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { deleteRows, findRow, insertRow } from '../../platform/db/rows.ts';
import { invalid, notFound, Problem } from '../../platform/http/problem.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { versionOf } from '../../platform/versions.ts';
import { claimFee } from '../fee/claims.ts';
import { feeFor } from '../fee/fee.ts';
import { erasePrepared, markConfirmed } from '../prepared/commands.ts';
import { deleteProfile } from '../profiles/deletion.ts';
import { detailsFrom, errorsIn } from '../profiles/details.ts';
import { formOf, submitProfile } from '../profiles/form.ts';
import { readOwner, readOwnProfile, readProfile } from '../profiles/queries.ts';
import { draftsOf, findStandingConfirmation, versionConfirmed } from './queries.ts';

export function dropConfirmation(tx: Transaction, profileId: string): Promise<void> {
  return deleteRows(tx.db, 'confirmations', { profileId });
}

export async function submitIfConfirmed(tx: Transaction, profileId: string): Promise<void> {
  if (!(await findRow(tx.db, 'confirmations', { profileId }))) return;
  const profile = await readProfile(tx.db, profileId);
  const owner = await readOwner(tx.db, profile);
  const held = await findStandingConfirmation(tx.db, profileId, await formOf(tx, owner, profile));
  if (held && owner.status === 'member' && mayFinish(profile.stage))
    await submitProfile(tx, owner, profileId, { ...JSON.parse(held.submission), ip: held.ip });
}

export async function confirmPrepared(
  tx: Transaction,
  owner: Account,
  profileId: string,
  { version, ip, ...submission }: Submission & { version?: string | undefined; ip: string },
): Promise<void> {
  const profile = await readOwnProfile(tx.db, owner, profileId);
  if (!(await findRow(tx.db, 'preparedProfiles', { profileId }))) notFound();
  // Sent again after a lost answer.
  if (profile.review !== 'draft') return;
  const form = await formOf(tx, owner, profile);
  // Not `editConflict`, after which the browser would try again before the family has seen the change.
  if (version && version !== versionOf(withBlanks(form.answers))) throw new Problem(409, 'preparedChanged');
  const errors = errorsIn(form);
  if (!submission.declaration) errors.push({ field: 'declaration', code: 'declarationRequired' });
  if (errors.length > 0) throw invalid(errors);

  if (!(await findStandingConfirmation(tx.db, profileId, form)))
    await tx.log(owner, 'confirming.confirmed', owner);
  await dropConfirmation(tx, profileId);
  await insertRow(tx.db, 'confirmations', {
    profileId,
    submission: JSON.stringify(submission),
    ip,
    version: versionConfirmed(form),
    confirmedAt: tx.now,
  });
  await markConfirmed(tx, profileId);
  const { gender } = detailsFrom(form.answers);
  if (mayClaim(profile.stage) && feeFor(form.settings, gender) === 0)
    await claimFee(tx, owner, { gender, reference: '', note: '' }, profileId);
  await submitIfConfirmed(tx, profileId);
  tx.markStale('profiles', owner.id);
}

/** Erases one of the account's prepared drafts, or all of them. Gives whether there was any. */
export async function declinePrepared(tx: Transaction, owner: Account, only?: string): Promise<boolean> {
  const drafts = (await draftsOf(tx.db, owner.id)).filter(({ id }) => id === (only ?? id));
  if (drafts.length === 0) return false;
  const count = drafts.length;
  await tx.log(owner, 'confirming.declined', owner, { count });
  for (const { id } of drafts) {
    // One that was paid for leaves the usual marker, from which the committee can carry the payment over.
    if (!(await erasePrepared(tx, owner, id))) await deleteProfile(tx, owner, await readProfile(tx.db, id));
  }
  await tx.notifyCommittee({
    // An account that was made only for these drafts has gone with them.
    aboutAccountId: (await findAccountBy(tx.db, 'id', owner.id))?.id ?? null,
    code: 'preparedDeclined',
    values: { name: owner.name, count },
    path: '/admin/manage/prepared',
  });
  tx.scrubAfterCommit();
  return true;
}
