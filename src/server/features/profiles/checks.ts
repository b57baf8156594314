import type { Checks } from '../../../shared/contract/profiles.ts';
import { changedFields } from '../../../shared/rules/changes.ts';
import type { IdentityChange } from '../../../shared/rules/profile-fields.ts';
import { identityChanges } from '../../../shared/rules/profile-fields.ts';
import type { Account, Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { presentChecks } from './presenters.ts';
import { readOwner, readProfile } from './queries.ts';

export const noChecks = { phoneCheckedAt: null, idSeenAt: null } as const;

export function changesOf({ changed }: Pick<Row<'profiles'>, 'changed'>): IdentityChange[] {
  return identityChanges.filter((change) => changed?.includes(change));
}

/** The marks were for what an admin saw, so they go. An owner's change after approval waits for a second look. */
export async function noteIdentityChange(
  tx: Transaction,
  editor: Account,
  profile: Row<'profiles'>,
  changes: IdentityChange[],
): Promise<void> {
  if (changes.length === 0) return;
  const needsLook = editor.id === profile.accountId && ['approved', 'suspended'].includes(profile.review);
  const changed = needsLook ? [...new Set([...changesOf(profile), ...changes])].join(',') : profile.changed;
  await tx.db
    .updateTable('profiles')
    .set({ ...noChecks, changed })
    .where('id', '=', profile.id)
    .execute();
}

export async function setChecks(tx: Transaction, admin: Actor, id: string, checks: Checks): Promise<void> {
  const profile = await readProfile(tx.db, id);
  if (profile.review === 'draft' || profile.review === 'deleted') throw new Problem(409, 'cannotPerform');
  const isSame = changedFields(presentChecks(profile), checks).length === 0;
  if (isSame && !profile.changed) return;

  await tx.db
    .updateTable('profiles')
    .set({
      phoneCheckedAt: checks.phoneChecked ? (profile.phoneCheckedAt ?? tx.now) : null,
      idSeenAt: checks.idSeen ? (profile.idSeenAt ?? tx.now) : null,
      changed: null,
    })
    .where('id', '=', id)
    .execute();
  const owner = await readOwner(tx.db, profile);
  const values = {
    phone: String(checks.phoneChecked),
    id: String(checks.idSeen),
    candidate: profile.name ?? '',
  };
  await tx.log(admin, 'profile.checked', owner, { phone: values.phone, id: values.id });
  if (!isSame) await tx.tell({ to: owner, profileId: id, code: 'profileChecked', values, path: '/' });
  tx.announce('profiles', owner.id);
}
