import { type ReactNode, useState } from 'react';
import type { ManagedEvent } from '../../../shared/community/events/contract.ts';
import { useAssociation } from '../../core/association/association.ts';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api } from '../../platform/api.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { clearPersistedForm, usePersistedForm } from '../../platform/persisted-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Pinned } from '../../platform/ui/pinned.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { EventFields, type EventValues, eventValues } from './event-fields.tsx';
import { useEventId } from './parts.tsx';

function EventForm({ event }: { event?: ManagedEvent }): ReactNode {
  const name = `event:${event?.id ?? 'new'}`;
  const form = usePersistedForm(name, eventValues(event));
  const [requestId] = useState(newRequestId);
  const { hasEvents } = useAssociation();
  const navigate = useNavigate();

  async function save(values: EventValues): Promise<string> {
    if (!event) return (await api('POST /api/admin/calendar/events', { body: { ...values, requestId } })).id;
    const { id, version } = event;
    await api('PUT /api/admin/calendar/events/{id}', { params: { id }, body: { ...values, version } });
    return id;
  }

  async function submit(values: EventValues): Promise<void> {
    const id = await save(values);
    form.markSaved();
    await refresh('events');
    clearPersistedForm(name);
    toast(t(event ? 'events.form.saved' : 'events.form.published'));
    await navigate(`/admin/manage/events/event?id=${id}`, { replace: true });
  }

  const effect = event
    ? 'events.form.editTells'
    : hasEvents
      ? 'events.form.newTells'
      : 'events.manage.switchedOff';
  return (
    <Form form={form} onSubmit={submit}>
      <div className="card stack">
        <EventFields />
      </div>
      <p className="text-soft">{t(effect)}</p>
      <Pinned>
        <SubmitButton>{t(event ? 'events.form.save' : 'events.form.publish')}</SubmitButton>
      </Pinned>
    </Form>
  );
}

function StoredEvent({ id }: { id: string }): ReactNode {
  const query = useApi('GET /api/admin/calendar/events/{id}', { params: { id } });
  return <Loaded query={query}>{(event) => <EventForm key={id} event={event} />}</Loaded>;
}

export function EditPage(): ReactNode {
  const id = useEventId();
  return (
    <Page
      narrow
      title={t(id ? 'events.manage.edit' : 'events.manage.new')}
      back={id ? `/admin/manage/events/event?id=${id}` : '/admin/manage/events'}
    >
      {id ? <StoredEvent id={id} /> : <EventForm />}
    </Page>
  );
}
