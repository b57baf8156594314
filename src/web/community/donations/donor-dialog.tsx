import type { ReactNode } from 'react';
import type { DonationView } from '../../../shared/community/donations/contract.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { api } from '../../platform/api.ts';
import { useDialogForm } from '../../platform/dialog-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { DonorFields } from './donor-fields.tsx';

export function DonorDialog({ id, opened }: { id: string; opened: DonationView }): ReactNode {
  const latest = useApi('GET /api/admin/donations/{id}', { params: { id } }).data ?? opened;
  const { phone, address, idKind, idNumber, showsName, version } = latest;
  const name = `donor:${id}`;
  const form = useDialogForm(name, {
    phone: formatPhone(phone),
    address,
    idKind: idKind === 'pan' ? ('' as const) : idKind,
    idNumber,
    showsName,
  });
  async function save(): Promise<void> {
    await api('PUT /api/admin/donations/{id}/donor', {
      params: { id },
      body: { ...form.getValues(), version },
    });
    await refresh('payments');
    closeDialog();
    toast(t('common.saved'));
  }
  return (
    <Dialog title={t('donations.donor.edit')}>
      <Form form={form} onSubmit={save}>
        <DonorFields prefix="" />
        <SubmitOrCancel>{t('common.save')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
