import { type ReactNode, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { PersonPicker, searchRegister } from '../../core/people/person-picker.tsx';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { Dialog, openDialog } from '../../platform/ui/dialog.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { DeathDialog } from '../life-events/death-dialog.tsx';

interface Finding {
  name: string;
  onFind(id: string): void;
}

function FindDialog({ name, onFind }: Finding): ReactNode {
  const form = useForm({ defaultValues: { id: '' } });
  const chosen = useWatch({ control: form.control, name: 'id' });

  async function openDeathDialog({ id }: { id: string }): Promise<void> {
    openDialog(<DeathDialog {...(await api('GET /api/admin/people/{id}', { params: { id } }))} />);
    onFind(id);
  }
  return (
    <Dialog title={t('announcements.death.record')}>
      <Form form={form} onSubmit={openDeathDialog}>
        <PersonPicker
          name="id"
          label={t('announcements.death.find', { name })}
          search={(text) => searchRegister(text, 'all')}
        />
        <SubmitButton disabled={!chosen}>{t('common.continue')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

function Offer(props: Finding): ReactNode {
  return (
    <div className="card">
      <p>{t('announcements.death.lead')}</p>
      <Button look="text" onClick={() => openDialog(<FindDialog {...props} />)}>
        {t('announcements.death.record')}
      </Button>
    </div>
  );
}

function UntilRecorded({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const person = useApi('GET /api/admin/people/{id}', { params: { id } }).data?.person;
  if (!person?.isDeceased) return children;
  return <Note>{t('announcements.death.recorded', { name: person.name })}</Note>;
}

export function RecordDeath({ name }: { name: string }): ReactNode {
  const [id, setId] = useState<string>();
  const offer = <Offer name={name} onFind={setId} />;
  return id ? <UntilRecorded id={id}>{offer}</UntilRecorded> : offer;
}
