import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { stageOf } from '../../../../test/support/people.ts';
import { openSite } from '../../../../test/support/site.ts';

test('a fee that was recorded for a roll entry goes to the registrant who is joined with it', async () => {
  const site = await openSite();
  const { admin } = site;
  const contact = { phone: '5550100001', email: 'ramesh@example.org' };
  const { accountId } = await ok(
    admin.post('/api/admin/enrolments', { name: 'Ramesh Kumar Shah', ...contact }),
  );
  await ok(admin.post('/api/admin/payments', { accountId, method: 'waiver', reason: 'Volunteer' }));
  const ramesh = await site.incoming({ name: 'Ramesh Shah', ...contact });
  const son = await site.incoming({ name: 'Amit Ramesh Shah', phone: contact.phone });

  await ok(admin.post('/api/admin/approvals', { ids: [son.id, ramesh.id] }));
  expect([await stageOf(ramesh), await stageOf(son)]).toEqual(['paymentApproved', 'noClaim']);
});
