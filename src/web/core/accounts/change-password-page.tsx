import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ApiError, api } from '../../platform/api.ts';
import { useLostResponseRecovery } from '../../platform/lost-response.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { PasswordField } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { CardPage } from '../../platform/ui/page.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { NewPasswordFields } from './account-fields.tsx';

const blank = { currentPassword: '', password: '', confirmPassword: '' };

/** The old password no longer works, and the new one already does. */
async function acceptIfChanged(refusal: unknown): Promise<void> {
  const codes = refusal instanceof ApiError ? refusal.problem.errors?.map(({ code }) => code) : [];
  if (!codes?.includes('wrongPassword') || !codes.includes('passwordUnchanged')) throw refusal;
}

export function ChangePasswordPage(): ReactNode {
  const form = useForm({ defaultValues: blank });
  const navigate = useNavigate();
  const attempt = useLostResponseRecovery();

  async function change(body: typeof blank): Promise<void> {
    await attempt<unknown>(() => api('PUT /api/account/password', { body }), acceptIfChanged);
    toast(t('accounts.change.done'));
    await navigate('/settings');
  }

  return (
    <CardPage title={t('accounts.change.title')} lead={t('accounts.change.lead')}>
      <Form form={form} onSubmit={change}>
        <PasswordField form={form} name="currentPassword" label={t('accounts.currentPassword')} />
        <NewPasswordFields form={form} prefix="" label={t('accounts.newPassword')} />
        <SubmitButton>{t('accounts.change.submit')}</SubmitButton>
      </Form>
      <ButtonLink look="text" to="/settings">
        {t('accounts.change.goBack')}
      </ButtonLink>
    </CardPage>
  );
}
