import { ok } from '../../../../test/support/client.ts';
import { eventBody, replyTo } from '../../../../test/support/events.ts';

export async function acts(act, site) {
  const { id } = await act('POST /api/admin/calendar/events', { body: eventBody() });
  await ok(site.admin.patch('/api/admin/settings', { hasEvents: true }));
  const tells = await site.member();
  await replyTo(site, tells, id);
  await act('PUT /api/admin/calendar/events/{id}', { id, body: eventBody({ venue: 'The terrace' }), tells });
  await act('POST /api/admin/calendar/events/{id}/cancel', { id, body: { reason: 'Rain' }, tells });
}
