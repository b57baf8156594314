import { ok } from '../../../../test/support/client.ts';
import { addEvent } from '../../../../test/support/events.ts';
import { addHousehold } from '../../../../test/support/households.ts';

const EVENT = '/api/admin/calendar/events';

export async function acts(act, site) {
  const id = await addEvent(site, { adultFeePaise: 20_000 });
  const [usha] = (await addHousehold(site, [{ name: 'Usha Damle', account: true }])).people;
  await act(`POST ${EVENT}/{id}/replies`, { id, body: { personId: usha.id, adults: 2 }, tells: usha.client });
  await act(`POST ${EVENT}/{id}/replies/export`, { id, body: { format: 'csv' } });
  await act(`POST ${EVENT}/{id}/replies/print`, { id });
  await ok(site.admin.post(`/api/admin/send-next/events/${id}`, { step: { action: 'resume' } }));
  await act('POST /api/admin/send-next/events/{id}', {
    id,
    body: { step: { action: 'opened', personId: usha.id } },
  });
  const [{ replyId }] = (await ok(site.admin.get(`${EVENT}/${id}/replies`))).rows;
  await act(`POST ${EVENT}/{id}/release`, { id, body: { replyId }, tells: usha.client });
}
