import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { api, isRefusal, onRefusal, refusal } from '../../platform/api.ts';
import { useLinkToken } from '../../platform/link-token.ts';
import { useLostResponseRecovery } from '../../platform/lost-response.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { refetch, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { CardPage } from '../../platform/ui/page.tsx';
import { ProblemNote } from '../../platform/ui/problem.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { NewPasswordFields } from './account-fields.tsx';
import { verifyByLoggingIn } from './verify-by-logging-in.ts';

const blank = { password: '', confirmPassword: '' };

function ResetForm({ token, username }: { token: string; username: string }): ReactNode {
  const form = useForm({ defaultValues: blank });
  const navigate = useNavigate();
  const attempt = useLostResponseRecovery();

  async function reset(fields: typeof blank): Promise<void> {
    const login = { login: username, password: fields.password };
    await attempt<unknown>(
      () => api('PUT /api/password-resets', { body: { ...fields, token } }),
      onRefusal('linkInvalid', (error) => verifyByLoggingIn(login, error)),
    );
    await refetch('GET /api/session');
    toast(t('accounts.change.done'));
    await navigate('/login', { replace: true });
  }

  return (
    <Form form={form} onSubmit={reset} failure="resetFailed">
      {/* So that a password manager saves the two together. */}
      <input hidden readOnly autoComplete="username" value={username} />
      <NewPasswordFields form={form} prefix="" label={t('accounts.newPassword')} />
      <SubmitButton>{t('accounts.change.submit')}</SubmitButton>
    </Form>
  );
}

function CheckedLink({ token }: { token: string }): ReactNode {
  const query = useApi('POST /api/password-resets/check', { body: { token } });
  // The form stays once it is shown, since using the link makes every later check fail.
  const [username, setUsername] = useState<string>();
  if (query.data && !username) setUsername(query.data.username);
  const isDead = !username && isRefusal(query.error);

  return (
    <CardPage title={t('accounts.reset.title')} lead={username && t('accounts.reset.lead')}>
      {isDead && <ProblemNote error={refusal('linkInvalid')} />}
      {username && <ResetForm token={token} username={username} />}
      {!isDead && !username && <Loaded query={query}>{() => null}</Loaded>}
      <ButtonLink look={isDead ? 'primary' : 'text'} to="/forgot-password">
        {t('accounts.reset.askAgain')}
      </ButtonLink>
    </CardPage>
  );
}

export function ResetPasswordPage(): ReactNode {
  const token = useLinkToken();
  return <CheckedLink key={token} token={token} />;
}
