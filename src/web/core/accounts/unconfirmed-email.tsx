import type { ReactNode } from 'react';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { useAssociation } from '../association/association.ts';
import { useAccount } from './session.ts';

async function resend(): Promise<void> {
  await api('POST /api/email-confirmations');
  toast(t('accounts.confirmEmail.resent'));
}

export function UnconfirmedEmail(): ReactNode {
  const { email, emailConfirmed } = useAccount();
  const { sendsMail } = useAssociation();
  if (!email || emailConfirmed || !sendsMail) return null;
  return (
    <Note>
      <p>{t('accounts.confirmEmail.pending', { email })}</p>
      <ActionButton look="text" run={resend}>
        {t('accounts.confirmEmail.resend')}
      </ActionButton>
    </Note>
  );
}
