import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { UserRow } from '../../../shared/contract/membership.ts';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/words.ts';
import { confirm, SubmitOrCancel } from '../../ui/confirm.tsx';
import { closeDialog, Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { LinkDialog } from '../../ui/link-dialog.tsx';
import { decide } from '../notices/decide.tsx';
import { IdentityFields } from './account-fields.tsx';

export function CorrectAccountDialog({ user }: { user: UserRow }): ReactNode {
  const { id, name, username, email, phone } = user;
  const defaultValues = { name, username, email: email ?? '', phone };
  const form = useForm({ defaultValues });

  async function save(body: typeof defaultValues): Promise<void> {
    await decide(api('PATCH /api/admin/accounts/{id}', { params: { id }, body }), t('common.saved'));
    closeDialog();
  }

  return (
    <Dialog title={t('accounts.correct.title', { name })}>
      <p className="text-soft">{t('accounts.correct.lead')}</p>
      <Form form={form} onSubmit={save}>
        <IdentityFields />
        <SubmitOrCancel>{t('common.save')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

export function confirmResetLink({ id, name }: UserRow): void {
  confirm({
    text: t('accounts.resetLink.confirm', { name }),
    run: () => api('POST /api/admin/accounts/{id}/reset-link', { params: { id } }),
    next: (made) => (
      <LinkDialog
        title={t('accounts.resetLink.title', { name })}
        lead={t('accounts.resetLink.lead')}
        {...made}
      />
    ),
  });
}
