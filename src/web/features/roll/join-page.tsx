import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { formatPhone } from '../../../shared/rules/display.ts';
import { api, isRefusal } from '../../platform/api.ts';
import { useLinkToken } from '../../platform/link-token.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { CheckboxField } from '../../ui/fields.tsx';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { CardPage } from '../../ui/page.tsx';
import { ProblemNote } from '../../ui/problem.tsx';
import { Note } from '../../ui/status.tsx';
import { NewPasswordFields } from '../accounts/account-fields.tsx';
import { chosenLanguage } from '../accounts/language-choice.tsx';
import { ContactBlock } from '../association/contact-block.tsx';

const blank = { password: '', confirmPassword: '', agree: false };

function JoinForm({ token, username, phone }: { token: string; username: string; phone: string }): ReactNode {
  const form = useForm({ defaultValues: blank });
  const navigate = useNavigate();
  async function join(fields: typeof blank): Promise<void> {
    await api('POST /api/invitations', {
      body: { ...fields, agree: fields.agree as true, token, language: chosenLanguage() },
    });
    await refresh('/api/session');
    await navigate('/', { replace: true });
  }
  return (
    <Form form={form} onSubmit={join}>
      <Note>
        <p>{t('roll.join.logInWith', { username })}</p>
        {phone && <p>{t('roll.join.orPhone', { phone: formatPhone(phone) })}</p>}
      </Note>
      {/* So that a password manager saves the two together. */}
      <input hidden readOnly autoComplete="username" value={username} />
      <NewPasswordFields label={t('accounts.password')} />
      <div>
        <CheckboxField name="agree" label={t('roll.join.agree')} />
        <div className="actions gap-x-6">
          <ButtonLink look="text" to="/privacy" target="_blank">
            {t('terms.privacyNotice')}
          </ButtonLink>
          <ButtonLink look="text" to="/terms" target="_blank">
            {t('terms.termsOfUse')}
          </ButtonLink>
        </div>
      </div>
      <SubmitButton>{t('roll.join.submit')}</SubmitButton>
    </Form>
  );
}

export function JoinPage(): ReactNode {
  const token = useLinkToken();
  const query = useApi('POST /api/invitations/check', { body: { token } });
  return (
    <CardPage
      title={t('roll.join.title')}
      heading={query.data && t('roll.join.heading', query.data)}
      lead={query.data && t('roll.join.lead')}
    >
      {isRefusal(query.error) ? (
        <>
          <ProblemNote error={query.error} />
          <ContactBlock />
          <ButtonLink to="/login">{t('shell.logIn')}</ButtonLink>
        </>
      ) : (
        <Loaded query={query}>{(invited) => <JoinForm token={token} {...invited} />}</Loaded>
      )}
    </CardPage>
  );
}
