import { type ReactNode, useState } from 'react';
import type { ManagedMeet } from '../../../shared/matrimony/meet/contract.ts';
import { EventBasics, type EventValues, eventValues } from '../../community/events/event-fields.tsx';
import { useEventId } from '../../community/events/parts.tsx';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api } from '../../platform/api.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { clearPersistedForm, usePersistedForm } from '../../platform/persisted-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { TextField } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Pinned } from '../../platform/ui/pinned.tsx';
import { toast } from '../../platform/ui/toast.tsx';

type MeetValues = EventValues & { bookletClosesOn: string };

function MeetForm({ meet }: { meet?: ManagedMeet }): ReactNode {
  const name = `meet:${meet?.id ?? 'new'}`;
  const form = usePersistedForm<MeetValues>(name, {
    ...eventValues(meet),
    bookletClosesOn: meet?.bookletClosesOn ?? '',
  });
  const [id] = useState(meet?.id ?? newRequestId);
  const navigate = useNavigate();

  async function save(values: MeetValues): Promise<void> {
    await api('PUT /api/admin/meets/{id}', { params: { id }, body: { ...values, version: meet?.version } });
    form.markSaved();
    await refresh('events');
    clearPersistedForm(name);
    toast(t('common.saved'));
    await navigate(`/admin/manage/meet?id=${id}`, { replace: true });
  }

  const number = { form, inputMode: 'decimal', className: 'max-w-40' } as const;
  return (
    <Form form={form} onSubmit={save}>
      <div className="card stack">
        <EventBasics />
      </div>
      <div className="card stack">
        <TextField {...number} name="adultFeePaise" label={t('meet.form.candidateFee')} />
        <TextField {...number} name="guestFeePaise" label={t('meet.form.companionFee')} />
        <TextField
          {...number}
          name="capacity"
          label={t('meet.form.capacity')}
          hint={t('meet.form.capacityHint')}
        />
        <TextField
          form={form}
          name="bookletClosesOn"
          type="date"
          className="max-w-52"
          label={t('meet.form.bookletDay')}
          hint={t('meet.form.bookletDayHint')}
        />
      </div>
      <p className="text-soft">{t(meet ? 'meet.form.editTells' : 'meet.form.opens')}</p>
      <Pinned>
        <SubmitButton>{t(meet ? 'common.save' : 'meet.form.open')}</SubmitButton>
      </Pinned>
    </Form>
  );
}

function StoredMeet({ id }: { id: string }): ReactNode {
  const query = useApi('GET /api/admin/meets/{id}', { params: { id } });
  return <Loaded query={query}>{(meet) => <MeetForm key={id} meet={meet} />}</Loaded>;
}

export function EditPage(): ReactNode {
  const id = useEventId();
  return (
    <Page narrow title={t(id ? 'meet.form.edit' : 'meet.form.new')} back={`/admin/manage/meet?id=${id}`}>
      {id ? <StoredMeet id={id} /> : <MeetForm />}
    </Page>
  );
}
