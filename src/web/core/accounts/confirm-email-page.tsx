import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api.ts';
import { useLinkToken } from '../../platform/link-token.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { CardPage } from '../../platform/ui/page.tsx';

/** Opening the link changes nothing, since mail scanners open links too. */
export function ConfirmEmailPage(): ReactNode {
  const token = useLinkToken();
  const [isDone, setDone] = useState(false);

  async function confirm(): Promise<void> {
    await api('PUT /api/email-confirmations', { body: { token } });
    setDone(true);
  }

  return (
    <CardPage
      title={t('accounts.confirmEmail.title')}
      lead={t(isDone ? 'accounts.confirmEmail.done' : 'accounts.confirmEmail.lead')}
    >
      {isDone ? (
        <ButtonLink to="/">{t('common.continue')}</ButtonLink>
      ) : (
        <ActionButton run={confirm}>{t('accounts.confirmEmail.submit')}</ActionButton>
      )}
    </CardPage>
  );
}
