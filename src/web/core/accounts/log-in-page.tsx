import { type ReactNode, useState } from 'react';
import { api, errorCodeOf } from '../../platform/api.ts';
import { usePlainForm } from '../../platform/plain-form.ts';
import { t } from '../../platform/translate.ts';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { CheckboxField, noAutocorrect, PasswordField, TextField } from '../../platform/ui/fields.tsx';
import { FormFrame, SubmitButton } from '../../platform/ui/form-frame.tsx';
import { CardPage } from '../../platform/ui/page.tsx';
import { useAssociation } from '../association/association.ts';
import { AssociationNames } from '../association/association-names.tsx';
import { ContactBlock } from '../association/contact-block.tsx';
import { rememberedPage } from './remembered-page.ts';
import { RemovalNote, useRemovalReason } from './removal.tsx';
import { endSession, startSession } from './session.ts';

const blank = { login: '', password: '', remember: false, code: '' };

function AccountDeletedPage({ onBack }: { onBack(): void }): ReactNode {
  return (
    <CardPage title={t('errorTitles.accountDeleted')} lead={t('errors.accountDeleted')}>
      <ContactBlock />
      <ButtonLink to="/help">{t('shell.help')}</ButtonLink>
      <Button look="text" onClick={onBack}>
        {t('accounts.forgot.back')}
      </Button>
    </CardPage>
  );
}

export function LogInPage(): ReactNode {
  const form = usePlainForm(blank);
  const [byEmail, setByEmail] = useState(true);
  const [isDeleted, setDeleted] = useState(false);
  const [asksForCode, setAsksForCode] = useState(false);
  const removal = useRemovalReason();
  const association = useAssociation();

  async function logIn(fields: typeof blank): Promise<void> {
    try {
      startSession(
        await api('POST /api/session', { body: { ...fields, by: byEmail ? 'email' : 'phoneOrUsername' } }),
      );
    } catch (error) {
      if (errorCodeOf(error) === 'codeRequired' && !asksForCode) return setAsksForCode(true);
      if (errorCodeOf(error) === 'phoneShared') setByEmail(false);
      if (errorCodeOf(error) !== 'accountDeleted') throw error;
      endSession();
      setDeleted(true);
      window.scrollTo(0, 0);
    }
  }

  if (isDeleted) return <AccountDeletedPage onBack={() => setDeleted(false)} />;
  return (
    <CardPage
      title={t('accounts.logIn.title')}
      lead={!removal && t(rememberedPage() === '/' ? 'accounts.logIn.lead' : 'accounts.logIn.toContinue')}
    >
      <AssociationNames />
      {removal && <RemovalNote reason={removal} />}
      <FormFrame form={form} onSubmit={logIn} failure="unexpected">
        <div>
          <TextField
            form={form}
            name="login"
            label={t(byEmail ? 'labels.account.email' : 'accounts.logIn.phoneOrUsername')}
            hint={byEmail ? t('accounts.emailOrPhoneHint') : undefined}
            inputMode={byEmail ? 'email' : 'text'}
            autoComplete="username"
            {...noAutocorrect}
          />
          <Button look="text" className="-mb-2" onClick={() => setByEmail(!byEmail)}>
            {t(byEmail ? 'accounts.logIn.useUsername' : 'accounts.logIn.useEmail')}
          </Button>
        </div>
        <PasswordField form={form} name="password" label={t('common.password')} />
        {asksForCode && (
          <TextField
            form={form}
            name="code"
            label={t('security.code')}
            hint={t('security.codeHint')}
            autoComplete="one-time-code"
            autoFocus
            {...noAutocorrect}
          />
        )}
        <div className="-my-2 flex flex-wrap items-start justify-between gap-x-2">
          <CheckboxField form={form} name="remember" label={t('accounts.logIn.remember')} />
          <ButtonLink look="text" to="/forgot-password">
            {t('accounts.logIn.forgot')}
          </ButtonLink>
        </div>
        <SubmitButton>{t('accounts.logIn.submit')}</SubmitButton>
      </FormFrame>
      {asksForCode && (
        <>
          <p>{t('security.lostPhone')}</p>
          <ContactBlock />
        </>
      )}
      <p className="flex flex-wrap items-center justify-center gap-2">
        {t('accounts.logIn.noAccount')}
        <ButtonLink look="text" to="/register">
          {t('accounts.logIn.signUp')}
        </ButtonLink>
      </p>
      <p className="-mt-4 flex flex-wrap justify-center gap-x-6 empty:hidden">
        {association.hasAnnouncements && (
          <ButtonLink look="text" to="/notices">
            {t('accounts.logIn.notices')}
          </ButtonLink>
        )}
        {association.hasEvents && (
          <ButtonLink look="text" to="/events">
            {t('accounts.logIn.events')}
          </ButtonLink>
        )}
      </p>
    </CardPage>
  );
}
