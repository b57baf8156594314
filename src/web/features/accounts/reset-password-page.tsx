import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { api } from '../../platform/api.ts';
import { useLinkToken } from '../../platform/link-token.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { CardPage } from '../../ui/page.tsx';
import { toast } from '../../ui/toast.tsx';
import { NewPasswordFields } from './account-fields.tsx';

const blank = { password: '', confirmPassword: '' };

export function ResetPasswordPage(): ReactNode {
  const token = useLinkToken();
  const form = useForm({ defaultValues: blank });
  const navigate = useNavigate();

  async function reset(fields: typeof blank): Promise<void> {
    await api('PUT /api/password-resets', { body: { ...fields, token } });
    await refresh('/api/session');
    toast(t('accounts.change.done'));
    await navigate('/login', { replace: true });
  }

  return (
    <CardPage title={t('accounts.reset.title')} lead={t('accounts.reset.lead')}>
      <Form form={form} onSubmit={reset} failure="resetFailed">
        <NewPasswordFields label={t('accounts.newPassword')} />
        <SubmitButton>{t('accounts.change.submit')}</SubmitButton>
      </Form>
      <ButtonLink look="text" to="/forgot-password">
        {t('accounts.reset.askAgain')}
      </ButtonLink>
    </CardPage>
  );
}
