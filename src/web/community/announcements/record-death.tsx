import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { PersonPicker, searchRegister } from '../../core/people/person-picker.tsx';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { Dialog, openDialog } from '../../platform/ui/dialog.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { DeathDialog } from '../life-events/death-dialog.tsx';

async function openDeathDialog({ id }: { id: string }): Promise<void> {
  openDialog(<DeathDialog {...(await api('GET /api/admin/people/{id}', { params: { id } }))} />);
}

function FindDialog({ name }: { name: string }): ReactNode {
  const form = useForm({ defaultValues: { id: '' } });
  const chosen = useWatch({ control: form.control, name: 'id' });
  return (
    <Dialog title={t('announcements.death.record')}>
      <Form form={form} onSubmit={openDeathDialog}>
        <PersonPicker name="id" label={t('announcements.death.find', { name })} search={searchRegister} />
        <SubmitButton disabled={!chosen}>{t('common.continue')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

export function RecordDeath({ name }: { name: string }): ReactNode {
  return (
    <div className="card">
      <p>{t('announcements.death.lead')}</p>
      <Button look="text" onClick={() => openDialog(<FindDialog name={name} />)}>
        {t('announcements.death.record')}
      </Button>
    </div>
  );
}
