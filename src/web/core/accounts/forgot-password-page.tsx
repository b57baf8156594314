import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { CardPage } from '../../platform/ui/page.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { useAssociation } from '../association/association.ts';
import { ContactBlock } from '../association/contact-block.tsx';
import { emailInput } from './account-fields.tsx';

function BackToLogIn(): ReactNode {
  return (
    <ButtonLink look="text" to="/login">
      {t('accounts.forgot.back')}
    </ButtonLink>
  );
}

/** The server does not say whether an account was found, so this goes by what was typed. */
function ConfirmationPage({ contact }: { contact: string }): ReactNode {
  const { sendsMail } = useAssociation();
  if (sendsMail && contact.includes('@')) {
    return (
      <CardPage title={t('accounts.forgot.sentTitle')} lead={t('accounts.forgot.sent', { email: contact })}>
        <BackToLogIn />
      </CardPage>
    );
  }
  return (
    <CardPage
      title={t('accounts.forgot.askedTitle')}
      lead={t(sendsMail ? 'accounts.forgot.askedByPhone' : 'accounts.forgot.asked', { contact })}
    >
      <ContactBlock />
      <BackToLogIn />
    </CardPage>
  );
}

export function ForgotPasswordPage(): ReactNode {
  const { sendsMail } = useAssociation();
  const form = useForm({ defaultValues: { email: '' } });
  const [contact, setContact] = useState<string>();

  async function send(body: { email: string }): Promise<void> {
    await api('POST /api/password-resets', { body });
    if (sendsMail && body.email.includes('@')) toast(t('accounts.forgot.toast'));
    setContact(body.email.trim());
    window.scrollTo(0, 0);
  }

  if (contact) return <ConfirmationPage contact={contact} />;
  return (
    <CardPage
      title={t('accounts.forgot.title')}
      lead={t(sendsMail ? 'accounts.forgot.lead' : 'accounts.forgot.noMail')}
    >
      <Form form={form} onSubmit={send} failure="resetFailed">
        <TextField
          form={form}
          name="email"
          label={t('labels.account.email')}
          hint={t('accounts.emailOrPhoneHint')}
          {...emailInput}
        />
        <SubmitButton>{t('accounts.forgot.submit')}</SubmitButton>
      </Form>
      <BackToLogIn />
    </CardPage>
  );
}
