import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { UserRow } from '../../../shared/contract/membership.ts';
import { api, type Output } from '../../platform/api.ts';
import { t } from '../../platform/words.ts';
import { CopyButton } from '../../ui/action-button.tsx';
import { Button } from '../../ui/button.tsx';
import { confirm, SubmitOrCancel } from '../../ui/confirm.tsx';
import { closeDialog, Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { decide, WhatsAppLink } from '../notices/decide.tsx';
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

type ResetLink = Output<'POST /api/admin/accounts/{id}/reset-link'>;

function ResetLinkDialog({ name, link, whatsAppUrl }: ResetLink & { name: string }): ReactNode {
  return (
    <Dialog title={t('accounts.resetLink.title', { name })}>
      <p>{t('accounts.resetLink.lead')}</p>
      <p className="select-all rounded-control bg-wash p-3">{link}</p>
      <div className="actions">
        <WhatsAppLink url={whatsAppUrl}>{t('accounts.resetLink.whatsApp')}</WhatsAppLink>
        <CopyButton look="secondary" text={link}>
          {t('accounts.resetLink.copy')}
        </CopyButton>
        <Button look="plain" onClick={closeDialog}>
          {t('common.close')}
        </Button>
      </div>
    </Dialog>
  );
}

export function confirmResetLink({ id, name }: UserRow): void {
  confirm({
    text: t('accounts.resetLink.confirm', { name }),
    run: () => api('POST /api/admin/accounts/{id}/reset-link', { params: { id } }),
    next: (made) => <ResetLinkDialog name={name} {...made} />,
  });
}
