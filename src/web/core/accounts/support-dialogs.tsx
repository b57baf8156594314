import type { ReactNode } from 'react';
import type { UserRow } from '../../../shared/core/membership/contract.ts';
import { api } from '../../platform/api.ts';
import { useDialogForm } from '../../platform/dialog-form.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { confirm, SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { LinkDialog } from '../../platform/ui/link-dialog.tsx';
import { confirmDecision } from '../inbox/confirm-decision.ts';
import { showDecision } from '../inbox/decision.tsx';
import { IdentityFields } from './account-fields.tsx';

export function CorrectAccountDialog({ user }: { user: UserRow }): ReactNode {
  const params = { id: user.id };
  const { name, username, email, phone, version } =
    useApi('GET /api/admin/accounts/{id}', { params }).data ?? user;
  const formName = `account:${user.id}`;
  const form = useDialogForm(formName, { name, username, email: email ?? '', phone });

  async function save(): Promise<void> {
    const body = { ...form.changes(), version };
    await showDecision(api('PATCH /api/admin/accounts/{id}', { params, body }), t('common.saved'));
    closeDialog();
  }

  return (
    <Dialog title={t('accounts.correct.title', { name })}>
      <p className="text-soft">{t('accounts.correct.lead')}</p>
      <Form form={form} onSubmit={save}>
        <IdentityFields form={form} prefix="" />
        <SubmitOrCancel>{t('common.save')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

export function confirmResetLink({ id, name }: Pick<UserRow, 'id' | 'name'>): void {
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

export function confirmEndingTwoStep({ id, name }: UserRow): void {
  confirmDecision({
    text: t('accounts.endTwoStepConfirm', { name }),
    run: () => api('DELETE /api/admin/accounts/{id}/two-step', { params: { id } }),
    done: t('security.twoStep.isOff'),
  });
}
