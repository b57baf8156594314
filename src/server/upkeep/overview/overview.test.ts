import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';
import { overview } from '../../../shared/platform/overview.ts';

test('an admin gets every declared field, and each other role only its own and what waits for it', async () => {
  const site = await openSite();
  for (let count = 0; count < 3; count++) await site.incoming();
  for (let count = 0; count < 2; count++) await site.member('paymentUnderReview');
  await site.member('submitted');
  async function waitingFor(...roles) {
    const { total, overview } = await ok((await site.withRoles(roles)).get('/api/admin/waiting'));
    return { total, fields: Object.keys(overview) };
  }

  const whole = await ok(site.admin.get('/api/admin/overview'));
  expect(Object.keys(whole).sort()).toEqual(Object.keys(overview.shape).sort());
  expect(await ok(site.admin.get('/api/admin/waiting'))).toMatchObject({
    total: 6,
    overview: { ...whole, mails: {} },
  });

  const own = {
    secretary: [3, 'users', 'months', 'resetRequests'],
    treasurer: [2, 'payments'],
    convenor: [1, 'profiles', 'changedProfiles', 'reports', 'couples'],
  };
  const named = ['mails', 'admins', 'logEntries', 'feePaise', 'lastBackup', ...Object.values(own).flat()];
  for (const [role, [total, ...fields]] of Object.entries(own)) {
    const waiting = await waitingFor(role);
    expect(waiting.total, role).toBe(total);
    expect(waiting.fields.filter((field) => named.includes(field)).sort(), role).toEqual(
      [...fields, 'logEntries'].sort(),
    );
  }
  expect((await waitingFor('secretary', 'convenor')).total).toBe(4);
});
