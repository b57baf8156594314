import type { ReactNode } from 'react';
import type { ProfileRow } from '../../../shared/matrimony/profiles/contract.ts';
import type { ProfileAction, Review } from '../../../shared/matrimony/profiles/stages.ts';
import { showDecision } from '../../core/inbox/decision.tsx';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { Button, type Look } from '../../platform/ui/button.tsx';
import { confirm, confirmWithReason } from '../../platform/ui/confirm.tsx';
import { Badge, type Tone } from '../../platform/ui/status.tsx';
import { ChangedBadge } from './checks-form.tsx';
import { removeProfile, restartProfile } from './erasure.tsx';
import { WholeProfile } from './whole-profile.tsx';

const tones: Record<Review, Tone> = {
  draft: 'plain',
  submitted: 'wait',
  returned: 'plain',
  approved: 'good',
  suspended: 'danger',
  deleted: 'plain',
};

export function ReviewStatus(row: ProfileRow): ReactNode {
  const { status, reason, availability } = row;
  return (
    <div className="flex flex-col gap-1">
      <Badge tone={tones[status]}>{t(`profiles.admin.status.${status}`)}</Badge>
      {availability !== 'open' && <Badge>{t(`families.status.${availability}`)}</Badge>}
      <ChangedBadge {...row} />
      {reason && <p className="text-soft">{reason}</p>}
    </div>
  );
}

export function hasDetails({ status }: ProfileRow): boolean {
  return status !== 'draft' && status !== 'deleted';
}

export function review(id: string, action: 'approve' | 'unsuspend'): Promise<void> {
  return showDecision(
    api(`POST /api/admin/profiles/{id}/${action}`, { params: { id } }),
    t(`profiles.admin.done.${action}`),
  );
}

/** The button that approves stands below the whole profile, so that nobody approves one unseen. */
export function confirmApproval({ id, name }: { id: string; name: string }): void {
  confirm({
    text: t('profiles.admin.confirm.approve', { name }),
    reversible: true,
    wide: true,
    content: <WholeProfile id={id} />,
    run: () => review(id, 'approve'),
  });
}

const looks: Partial<Record<ProfileAction, Look>> = { approve: 'primary', delete: 'plain' };

export function ReviewActions({ row, except }: { row: ProfileRow; except?: ProfileAction }): ReactNode {
  const { id } = row;
  const name = row.name ?? row.account.name;

  const withReason = (action: 'return' | 'suspend') => (): void =>
    confirmWithReason(t(`profiles.admin.confirm.${action}`, { name }), (body) =>
      showDecision(
        api(`POST /api/admin/profiles/{id}/${action}`, { params: { id }, body }),
        t(`profiles.admin.done.${action}`),
      ),
    );
  const presses: Record<ProfileAction, () => void> = {
    approve: () => confirmApproval({ id, name }),
    return: withReason('return'),
    suspend: withReason('suspend'),
    unsuspend: () =>
      confirm({
        text: t('profiles.admin.confirm.unsuspend', { name }),
        reversible: true,
        run: () => review(id, 'unsuspend'),
      }),
    delete: () => removeProfile({ id, name }),
    restart: () => restartProfile({ id, name }),
  };

  return row.actions
    .filter((action) => action !== except)
    .map((action) => (
      <Button key={action} look={looks[action] ?? 'secondary'} onClick={presses[action]}>
        {t(`profiles.admin.actions.${action}`)}
      </Button>
    ));
}
