import { eventBody } from '../../../../test/support/events.ts';
import { entryOf } from '../../../../test/support/meet.ts';

export const exempt = ['POST /api/admin/meets/{id}/sheet'];

export async function acts(act, site) {
  const [id, bride] = ['meet', await site.bride()];
  await act('PUT /api/admin/meets/{id}', { id, body: eventBody() });
  const body = { profileId: bride.profileId, givenBy: 'Her mother', way: 'phone' };
  await act('POST /api/admin/meets/{id}/entries', { id, body, tells: bride });
  await act('POST /api/admin/meets/{id}/freeze', { id, tells: bride });
  const entry = await entryOf(site, id, bride.profileId);
  await act('PUT /api/admin/meet-entries/{id}/arrival', { id: entry.id, body: { isArrived: true } });
  await act('DELETE /api/admin/meet-entries/{id}', { id: entry.id, tells: bride });
}
