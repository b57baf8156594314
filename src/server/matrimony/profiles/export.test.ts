import { expect, test } from 'vitest';
import { openSite } from '../../../../test/support/site.ts';

test('profiles and payments are exported, the second by a treasurer too', async () => {
  const site = await openSite();
  await site.bride({ job: '=1+1' });
  await site.member('paymentApproved');
  const linesOf = async (person, kind) =>
    (await person.post(`/api/admin/exports/${kind}`, { format: 'csv' })).text.trim().split('\r\n').slice(1);
  expect(await linesOf(site.admin, 'profiles')).toEqual([expect.stringMatching(/Kavya Joshi.*"\t=1\+1"/)]);
  expect(await linesOf(await site.treasurer(), 'payments')).toEqual([
    expect.stringMatching(/^"\t\d{4}-\d\d\/0001",Member \d+,501,/),
    expect.stringContaining('/0002'),
  ]);
  expect(await site.logged('roll.exported')).toHaveLength(2);
});
