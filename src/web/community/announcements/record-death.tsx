import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { ManagedAnnouncement } from '../../../shared/community/announcements/contract.ts';
import { PersonPicker, searchRegister } from '../../core/people/person-picker.tsx';
import { api } from '../../platform/api.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { closeDialog, Dialog, openDialog } from '../../platform/ui/dialog.tsx';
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
    const found = await api('GET /api/admin/people/{id}', { params: { id } });
    if (found.person.isDeceased) closeDialog();
    else openDialog(<DeathDialog {...found} />);
    onFind(id);
  }
  return (
    <Dialog title={t('announcements.death.record')}>
      <Form form={form} onSubmit={openDeathDialog}>
        <PersonPicker
          name="id"
          label={t('announcements.death.find', { name })}
          firstSearch={name}
          search={(text) => searchRegister(text, 'all')}
        />
        <div className="actions">
          <SubmitButton disabled={!chosen}>{t('common.continue')}</SubmitButton>
          <Button look="plain" onClick={closeDialog}>
            {t('common.cancel')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

async function closeOffer(id: string): Promise<void> {
  await api('DELETE /api/admin/announcements/{id}/death-offer', { params: { id } });
  await refresh('submissions');
}

interface Watching {
  noticeId: string;
  personId: string;
  children: ReactNode;
}

function UntilRecorded({ noticeId, personId, children }: Watching): ReactNode {
  const person = useApi('GET /api/admin/people/{id}', { params: { id: personId } }).data?.person;
  const isRecorded = person?.isDeceased;
  const { mutate } = useMutation({ mutationFn: closeOffer, retry: 3 });
  useEffect(() => {
    if (isRecorded) mutate(noticeId);
  }, [isRecorded, mutate, noticeId]);
  return isRecorded ? <Note>{t('announcements.death.recorded', { name: person.name })}</Note> : children;
}

export function RecordDeath({ id, title, offersDeath }: ManagedAnnouncement): ReactNode {
  const [personId, setPersonId] = useState<string>();
  const offer = offersDeath && (
    <div className="card">
      <p>{t('announcements.death.lead')}</p>
      <div className="actions">
        <Button look="text" onClick={() => openDialog(<FindDialog name={title} onFind={setPersonId} />)}>
          {t('announcements.death.record')}
        </Button>
        <ActionButton look="text" run={() => closeOffer(id)}>
          {t('announcements.death.notNeeded')}
        </ActionButton>
      </div>
    </div>
  );
  if (!personId) return offer;
  return (
    <UntilRecorded noticeId={id} personId={personId}>
      {offer}
    </UntilRecorded>
  );
}
