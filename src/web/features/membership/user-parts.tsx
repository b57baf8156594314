import type { ReactNode } from 'react';
import type { UserRow } from '../../../shared/contract/membership.ts';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/words.ts';
import { Badge } from '../../ui/status.tsx';
import { decide } from '../notices/decide.tsx';

export function approveUser({ id }: UserRow): Promise<void> {
  const request = api('POST /api/admin/accounts/{id}/approve', { params: { id } });
  return decide(request, t('membership.users.approved', { count: 1 }));
}

export function UserEmail({ email, emailConfirmed }: UserRow): ReactNode {
  if (!email) return t('common.none');
  return (
    <>
      <p>{email}</p>
      <p className="font-normal text-small text-soft">
        {t(emailConfirmed ? 'membership.users.confirmed' : 'membership.users.unconfirmed')}
      </p>
    </>
  );
}

export function RemovedBefore({ removedBefore }: UserRow): ReactNode {
  return removedBefore && <Badge tone="danger">{t('membership.users.removedBefore')}</Badge>;
}
