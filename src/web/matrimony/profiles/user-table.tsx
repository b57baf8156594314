import type { ReactNode } from 'react';
import type { UserRow } from '../../../shared/core/membership/contract.ts';
import { whyNotAddMatrimony, whyNotRemoveMatrimony } from '../../../shared/matrimony/profiles/stages.ts';
import { useAccount } from '../../core/accounts/session.ts';
import { GuardedButton } from '../../core/membership/guarded-button.tsx';
import { t } from '../../platform/translate.ts';
import { removeProfile } from './erasure.tsx';
import { confirmApproval } from './review-actions.tsx';

export const tones = { paid: 'plain', approved: 'good', suspended: 'danger', deleted: 'plain' } as const;

export function rowKey({ profileId }: UserRow): string | null {
  return profileId;
}

export function BelowName({ user: { name, profileName } }: { user: UserRow }): ReactNode {
  if (!profileName || profileName === name) return null;
  return <p className="text-soft">{t('profiles.userTable.profileOf', { name: profileName })}</p>;
}

export function Actions({ user }: { user: UserRow }): ReactNode {
  if (!useAccount().permissions.includes('profiles.manage')) return null;
  const profile = { id: user.profileId ?? '', name: user.profileName ?? user.name };
  return (
    <>
      <GuardedButton
        label={t('profiles.userTable.addMatrimony')}
        look="primary"
        whyNot={whyNotAddMatrimony(user.stage)}
        act={() => confirmApproval(profile)}
      />
      <GuardedButton
        label={t('profiles.userTable.removeMatrimony')}
        look="plain"
        whyNot={whyNotRemoveMatrimony(user.stage)}
        act={() => removeProfile(profile, 'approved')}
      />
    </>
  );
}
