import { turnOnTwoStep } from '../../../../test/support/authenticator.ts';
import { ok } from '../../../../test/support/client.ts';

export async function acts(act, site) {
  const { admin } = site;
  const first = await site.member();
  await act('PATCH /api/admin/accounts/{id}', { id: first.id, body: { name: 'Corrected' }, tells: first });
  await turnOnTwoStep(first);
  await act('DELETE /api/admin/accounts/{id}/two-step', { id: first.id, tells: first });
  await act('POST /api/admin/accounts/{id}/reset-link', { id: first.id, tells: first });

  const noEmail = { name: 'Kanta Shah', phone: '5550100003' };
  const waiting = await ok(admin.post('/api/admin/enrolments', noEmail));
  await ok(site.guest().post('/api/password-resets', { email: noEmail.phone }));
  await act('DELETE /api/admin/reset-requests/{id}', { id: waiting.accountId });
}
