import { ok } from '../../../../test/support/client.ts';
import { enrol, payDues, thisYear } from '../../../../test/support/dues.ts';
import { addHousehold } from '../../../../test/support/households.ts';

export async function acts(act, site) {
  await ok(site.admin.patch('/api/admin/settings', { hasDues: true, owesArrears: true }));
  const { id: holderId, people } = await addHousehold(site, [
    { name: 'Ravi Shah', account: true },
    { name: 'Mina Shah' },
  ]);
  const [head, wife] = people;
  const body = {
    name: 'Family',
    term: 'yearly',
    per: 'household',
    votes: true,
    feePaise: 50_000,
    fromYear: thisYear,
  };
  const { id } = await act('POST /api/admin/dues/classes', { body });
  await act('PUT /api/admin/dues/classes/{id}', { id, body: { ...body, name: 'Annual' } });
  await act('POST /api/admin/dues/classes/{id}/members', { id, body: { who: 'heads' } });
  const waiver = { holderId, years: [thisYear], reason: 'A reason' };
  await act('POST /api/admin/dues/people/{id}/waivers', { id: head.id, body: waiver, tells: head.client });
  await enrol(site, head.id, { paidUpTo: '2020-21' });
  await payDues(site, head.id, { years: [2021] });
  const second = await payDues(site, wife.id, { years: [2021] });
  await act('POST /api/admin/dues/payments/{id}/carry-forward', { id: second.id });
  const spare = await ok(site.admin.post('/api/admin/dues/classes', { ...body, name: 'Spare' }));
  await act('DELETE /api/admin/dues/classes/{id}', { id: spare.id });
}
