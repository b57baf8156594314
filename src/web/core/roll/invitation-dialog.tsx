import type { ReactNode } from 'react';
import type { Invitation } from '../../../shared/core/roll/contract.ts';
import { api, download } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { LinkDialog } from '../../platform/ui/link-dialog.tsx';
import { Note } from '../../platform/ui/status.tsx';

export function InvitationDialog({
  name,
  accountId,
  isLocal,
  isMailed,
  ...link
}: Invitation & { name: string }): ReactNode {
  return (
    <LinkDialog
      title={t('roll.invite.for', { name })}
      lead={t(isMailed ? 'roll.invite.leadMailed' : 'roll.invite.lead')}
      {...link}
    >
      <ActionButton
        look="secondary"
        run={() => download('POST /api/admin/invitations/slips', { body: { accountId } })}
      >
        {t('roll.invite.slip')}
      </ActionButton>
      {isLocal && <Note tone="wait">{t('roll.invite.local')}</Note>}
    </LinkDialog>
  );
}

export function confirmInvitation({ id, name }: { id: string; name: string }): void {
  confirm({
    text: t('roll.invite.confirm', { name }),
    reversible: true,
    run: () => api('POST /api/admin/accounts/{id}/invitation', { params: { id } }),
    next: (made) => <InvitationDialog name={name} {...made} />,
  });
}
