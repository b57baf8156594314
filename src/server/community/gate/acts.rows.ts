import { addEvent } from '../../../../test/support/events.ts';

export async function acts(act, site) {
  const id = await addEvent(site);
  await act('POST /api/admin/calendar/events/{id}/gate-links', { id, body: { id: 'kiran', name: 'Kiran' } });
  await act('POST /api/admin/calendar/events/{id}/gate-links/withdraw', { id, body: { linkId: 'kiran' } });
}
