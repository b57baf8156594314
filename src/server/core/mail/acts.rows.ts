import { ok } from '../../../../test/support/client.ts';
import { until } from '../../../../test/support/wait.ts';

export async function acts(act, site) {
  const { admin, mailbox } = site;
  mailbox.refused.add(admin.email);
  await act('POST /api/admin/test-mail');
  const failed = await until(async () => (await ok(admin.get('/api/admin/mails?status=failed'))).rows[0]);
  await act('POST /api/admin/mails/{id}/retry', { id: failed.id });
  await act('POST /api/admin/outbox/retry');
}
