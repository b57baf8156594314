import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import type { ShownAdmission } from '../../../shared/community/gate/contract.ts';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api, onRefusal } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { Form } from '../../platform/ui/form.tsx';

interface WalkInDialogProps {
  token: string;
  onAdmitted(admission: ShownAdmission): void;
}

export function WalkInDialog({ token, onAdmitted }: WalkInDialogProps): ReactNode {
  const [id] = useState(newRequestId);
  const [evenIfFull, setWarned] = useState(false);
  const form = useForm({ defaultValues: { name: '', heads: '1' } });
  async function submit(fields: { name: string; heads: string }): Promise<void> {
    const admission = await api('POST /api/gate/walk-ins', {
      body: { ...fields, token, id, evenIfFull },
    }).catch(
      onRefusal('gateHallFull', (error) => {
        setWarned(true);
        throw error;
      }),
    );
    closeDialog();
    onAdmitted(admission);
  }
  return (
    <Dialog title={t('gate.walkIn.title')}>
      <Form form={form} onSubmit={submit}>
        <TextField
          form={form}
          name="name"
          label={t('gate.walkIn.name')}
          hint={t('gate.walkIn.seenBy')}
          autoComplete="off"
        />
        <TextField
          form={form}
          name="heads"
          label={t('gate.walkIn.heads')}
          inputMode="numeric"
          className="max-w-24"
          autoComplete="off"
        />
        <SubmitOrCancel>{t(evenIfFull ? 'gate.walkIn.anyway' : 'gate.walkIn.admit')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
