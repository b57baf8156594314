import type { ReactNode } from 'react';
import { api } from '../../platform/api.ts';
import { useKeptForm } from '../../platform/kept-form.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { Button } from '../../ui/button.tsx';
import { SubmitOrCancel } from '../../ui/confirm.tsx';
import { closeDialog, Dialog, openDialog } from '../../ui/dialog.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { useActingProfile } from '../accounts/session.ts';

interface NoteProps {
  id: string;
  name: string;
  note?: string | undefined;
}

function NoteDialog({ id, name, note = '' }: NoteProps): ReactNode {
  const { profile, as } = useActingProfile();
  const form = useKeptForm(`note:${profile?.id}:${id}`, { note });
  async function save(body: { note: string }): Promise<void> {
    await api('PUT /api/shortlist/{profileId}/note', { params: { profileId: id }, query: { as }, body });
    form.markSaved();
    await refresh('/api/shortlist', '/api/profiles/{id}');
    closeDialog();
  }
  return (
    <Dialog title={name}>
      <Form form={form} onSubmit={save}>
        <TextArea name="note" rows={5} label={t('browsing.note.label')} hint={t('browsing.note.hint')} />
        <SubmitOrCancel>{t('common.save')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

export function PrivateNote({ id, name, note }: NoteProps): ReactNode {
  return (
    <div>
      {note && (
        <p className="max-h-48 overflow-hidden whitespace-pre-line rounded-control bg-wait-wash p-2">
          {note}
        </p>
      )}
      <Button look="text" onClick={() => openDialog(<NoteDialog id={id} name={name} note={note} />)}>
        {t(note ? 'browsing.note.edit' : 'browsing.note.add')}
      </Button>
    </div>
  );
}
