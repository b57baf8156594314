import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { CheckboxField, TextField } from '../../platform/ui/fields.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { sendMove } from './moves.ts';

export function GoToDialog({ id }: { id: string }): ReactNode {
  const stage = useApi('GET /api/admin/meets/{id}/stage', { params: { id } }).data;
  const form = useForm({ defaultValues: { number: '', catchesUp: false } });
  if (!stage) return null;
  return (
    <Dialog title={t('stage.goTo')}>
      <Form
        form={form}
        onSubmit={({ number, catchesUp }) =>
          sendMove(id, stage, { move: catchesUp ? 'catchUp' : 'call', number }).then(closeDialog)
        }
      >
        <TextField
          form={form}
          name="number"
          label={t('stage.number')}
          inputMode="numeric"
          autoComplete="off"
        />
        <CheckboxField form={form} name="catchesUp" label={t('stage.catchUp')} />
        <SubmitOrCancel>{t('stage.call')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
