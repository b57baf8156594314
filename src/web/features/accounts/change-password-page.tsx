import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/words.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { PasswordField } from '../../ui/fields.tsx';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { CardPage } from '../../ui/page.tsx';
import { toast } from '../../ui/toast.tsx';
import { NewPasswordFields } from './account-fields.tsx';

const blank = { currentPassword: '', password: '', confirmPassword: '' };

export function ChangePasswordPage(): ReactNode {
  const form = useForm({ defaultValues: blank });
  const navigate = useNavigate();

  async function change(body: typeof blank): Promise<void> {
    await api('PUT /api/account/password', { body });
    toast(t('accounts.change.done'));
    await navigate('/settings');
  }

  return (
    <CardPage title={t('accounts.change.title')} lead={t('accounts.change.lead')}>
      <Form form={form} onSubmit={change}>
        <PasswordField name="currentPassword" label={t('accounts.currentPassword')} />
        <NewPasswordFields label={t('accounts.newPassword')} />
        <SubmitButton>{t('accounts.change.submit')}</SubmitButton>
      </Form>
      <ButtonLink look="text" to="/settings">
        {t('accounts.change.goBack')}
      </ButtonLink>
    </CardPage>
  );
}
