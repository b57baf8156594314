import { ok } from '../../../../test/support/client.ts';

export async function acts(act, site) {
  const { admin } = site;
  const listed = { name: 'Ramesh Shah', phone: '5550100001', email: 'ramesh@example.org' };
  await act('POST /api/admin/imports', { file: 'Name,Phone,Email\nSita Rao,5550100002,sita@example.org' });
  await act('POST /api/admin/invitations/mail', { tells: { email: 'sita@example.org' } });
  await act('POST /api/admin/imports/{id}/undo', (await ok(admin.get('/api/admin/roll'))).imports[0]);
  const { accountId } = await act('POST /api/admin/enrolments', { body: listed, tells: listed });
  await act('POST /api/admin/accounts/{id}/invitation', { id: accountId, tells: listed });
}

/** A preview is no act. The others each start a process, so their own tests check the log. */
export const exempt = [
  'POST /api/admin/imports/preview',
  'POST /api/admin/invitations/slips',
  'POST /api/admin/exports/members',
];
