import type { ReactNode } from 'react';
import type { ResetRequest } from '../../../shared/core/accounts/contract.ts';
import { api } from '../../platform/api.ts';
import { formatInstant } from '../../platform/dates.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { PhoneLink } from '../../platform/ui/contact-links.tsx';
import { Section } from '../../platform/ui/page.tsx';
import { useAccount } from '../accounts/session.ts';
import { confirmResetLink } from '../accounts/support-dialogs.tsx';
import { confirmInvitation } from '../roll/invitation-dialog.tsx';

async function dismiss(id: string): Promise<void> {
  await api('DELETE /api/admin/reset-requests/{id}', { params: { id } });
  await refresh('accounts');
}

function Answer({ request }: { request: ResetRequest }): ReactNode {
  if (request.isAdmin) return <p className="text-soft">{t('errors.resetLinkForAdmin')}</p>;
  return request.hasJoined ? (
    <Button onClick={() => confirmResetLink(request)}>{t('membership.users.resetLink')}</Button>
  ) : (
    <Button onClick={() => confirmInvitation(request)}>{t('membership.users.invite')}</Button>
  );
}

/** The Forgot password requests that wait for the committee. */
export function ResetRequests(): ReactNode {
  const requests = useApi('GET /api/admin/reset-requests').data?.items ?? [];
  const managesRoles = useAccount().permissions.includes('roles.manage');
  if (requests.length === 0) return null;
  return (
    <Section title={t('membership.resetRequests.title')}>
      <p className="text-soft">{t('membership.resetRequests.lead')}</p>
      <ul className="flex flex-col gap-3">
        {requests.map((request) => (
          <li key={request.id} className="actions justify-between border-line border-t pt-3">
            <div>
              <p className="font-semibold">
                {t('admins.named', { name: request.name, login: request.username })}
              </p>
              <p className="text-soft">
                {t('membership.resetRequests.asked', { time: formatInstant(request.askedAt) })}
              </p>
              <PhoneLink phone={request.phone} />
            </div>
            <div className="actions">
              <Answer request={request} />
              {(managesRoles || !request.isAdmin) && (
                <ActionButton look="text" run={() => dismiss(request.id)}>
                  {t('membership.resetRequests.dismiss')}
                </ActionButton>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
