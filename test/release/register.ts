import { ok } from '../support/client.ts';
import { anyPhoto } from '../support/pictures.ts';

async function fillJoining(site) {
  const { admin } = site;
  await ok(admin.put('/api/admin/joining/link', { isOn: true }));
  const { token } = (await ok(admin.get('/api/admin/joining'))).link;
  const request = { name: 'Gita Vora', phone: '5550100005', token, agree: true };
  await ok(site.guest().post('/api/join-requests', request));
  await ok(admin.post('/api/admin/send-next/invitations', { step: { action: 'resume' } }));

  const withoutEmail = { name: 'Kanta Shah', phone: '5550100003' };
  await ok(admin.post('/api/admin/enrolments', withoutEmail));
  await ok(site.guest().post('/api/password-resets', { email: withoutEmail.phone }));
}

/** A listed family, entries that were made twice, and people on their way in. */
export async function fillRegister(site) {
  const { admin } = site;
  const field = await ok(admin.post('/api/admin/register/fields', { label: 'Degree', kind: 'text' }));
  const head = await site.member('noClaim', {}, { name: 'वसंत दामले' });
  const listing = { isListed: true, isInPrint: true, showsPhone: true, showsAddress: true, showsPhoto: true };
  await ok(head.put('/api/people/me/listing', listing));
  const { id } = await ok(head.get('/api/people/me/listing'));
  await ok(head.upload(`/api/people/${id}/photo`, await anyPhoto(), { method: 'PUT' }));
  const facts = { gender: 'Male', birthDate: '1961', occupation: 'Teacher', memberNumber: 'A-17' };
  await ok(admin.patch(`/api/admin/people/${id}`, { ...facts, fields: { [field.id]: 'B.Ed.' } }));

  const household = await ok(admin.post(`/api/admin/people/${id}/household`, {}));
  const path = `/api/admin/households/${household.id}`;
  await ok(admin.patch(path, { address: '4, Example Lane', area: 'Aundh', city: 'Pune' }));
  const birth = { id: 'baby', name: 'Ira', birthDate: '2024', parentIds: [id], guardianId: id };
  await ok(admin.post(`${path}/births`, birth));
  const add = async (name, relation) => (await ok(admin.post(`${path}/people`, { name, relation }))).id;
  await add('Nitin Damle', 'child');
  const [keep, drop] = [await add('Sudha Damle', 'spouse'), await add('Sudha V Damle')];
  await ok(admin.post('/api/admin/duplicates/merge', { keep, drop }));
  await add('Nitin V Damle');
  await ok(admin.post('/api/admin/duplicates/search'));

  await fillJoining(site);
  return [head];
}
