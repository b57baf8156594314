import { addMeet, enter, freeze } from '../../../../test/support/meet.ts';

export async function acts(act, site) {
  const id = await addMeet(site);
  await enter(await site.bride(), id);
  await freeze(site, id);
  const pdf = await act('POST /api/admin/meets/{id}/pdfs', { id, body: { kind: 'badges' } });
  await act('DELETE /api/admin/meet-pdfs/{id}', pdf);
}
