import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { parseDate } from '../../../shared/platform/dates.ts';
import { api } from '../../platform/api.ts';
import { formatDate } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { DateBoxes } from '../../platform/ui/boxes.tsx';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { Form } from '../../platform/ui/form.tsx';

function readBack(typed: string): string {
  const date = parseDate(typed);
  return date ? formatDate(date) : '';
}

export function CutOffDialog({ asOf, onChosen }: { asOf: string; onChosen(date: string): void }): ReactNode {
  const form = useForm({ defaultValues: { asOf } });
  // The server checks the date, so that a wrong one is mended here and never reaches the address.
  async function choose(query: { asOf: string }): Promise<void> {
    const list = await api('GET /api/admin/voters', { query });
    closeDialog();
    onChosen(list.asOf);
  }
  return (
    <Dialog title={t('voters.changeDate')}>
      <Form form={form} onSubmit={choose}>
        <DateBoxes name="asOf" label={t('voters.cutOff')} readBack={readBack} />
        <SubmitOrCancel>{t('voters.show')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
