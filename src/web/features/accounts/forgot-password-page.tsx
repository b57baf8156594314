import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/words.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { CardPage } from '../../ui/page.tsx';
import { toast } from '../../ui/toast.tsx';
import { useAssociation } from '../association/association.ts';
import { ContactBlock } from '../association/contact-block.tsx';
import { emailInput } from './account-fields.tsx';

export function ForgotPasswordPage(): ReactNode {
  const { sendsMail } = useAssociation();
  const form = useForm({ defaultValues: { email: '' } });
  const [sentTo, setSentTo] = useState<string>();

  async function send(body: { email: string }): Promise<void> {
    await api('POST /api/password-resets', { body });
    toast(t('accounts.forgot.toast'));
    setSentTo(body.email.trim());
  }

  const back = (
    <ButtonLink look="text" to="/login">
      {t('accounts.forgot.back')}
    </ButtonLink>
  );
  if (sentTo) {
    return (
      <CardPage title={t('accounts.forgot.sentTitle')} lead={t('accounts.forgot.sent', { email: sentTo })}>
        {back}
      </CardPage>
    );
  }
  return (
    <CardPage
      title={t('accounts.forgot.title')}
      lead={t(sendsMail ? 'accounts.forgot.lead' : 'accounts.forgot.noMail')}
    >
      {sendsMail ? (
        <Form form={form} onSubmit={send} failure="resetFailed">
          <TextField name="email" label={t('labels.account.email')} {...emailInput} />
          <SubmitButton>{t('accounts.forgot.submit')}</SubmitButton>
        </Form>
      ) : (
        <ContactBlock />
      )}
      {back}
    </CardPage>
  );
}
