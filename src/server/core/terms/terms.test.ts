import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';

test('a new version asks again, leaves the way out open, and each agreement is recorded', async () => {
  const site = await openSite();
  const member = await site.member();
  const first = await ok(site.guest().get('/api/terms'));
  expect(first).toMatchObject({
    version: 1,
    privacyNotice: expect.stringContaining('Example Samaj runs this site'),
  });
  expect((await site.admin.post('/api/admin/terms', first)).body.code).toBe('termsUnchanged');
  await ok(site.admin.post('/api/admin/terms', { ...first, termsOfUse: 'नए नियम' }));

  expect((await ok(member.get('/api/session'))).account.mustAgree).toBe(true);
  expect((await member.get('/api/payments')).body.code).toBe('agreementNeeded');
  await ok(member.post('/api/account/data'));
  expect((await member.post('/api/terms/agreement', { version: 1 })).body.code).toBe('termsOutdated');
  await ok(member.post('/api/terms/agreement', { version: 2 }));
  await ok(member.get('/api/payments'));
  expect((await ok(member.post('/api/account/data'))).agreements).toEqual(
    [1, 2].map((version) => ({ version, agreedAt: expect.any(String) })),
  );
});

test("the grievance contact is the association's until another is set", async () => {
  const site = await openSite();
  const shown = async () => (await ok(site.guest().get('/api/association'))).association;
  expect(await shown()).toMatchObject({
    grievanceEmail: 'committee@example.org',
    grievancePhone: '+915550009999',
  });
  await ok(
    site.admin.patch('/api/admin/settings', {
      grievanceName: 'The secretary',
      grievanceEmail: 'grievance@example.org',
    }),
  );
  expect(await shown()).toMatchObject({
    grievanceName: 'The secretary',
    grievanceEmail: 'grievance@example.org',
    name: 'Example Samaj',
  });
});

test('terms edited from an older version are refused, and a repeated request publishes once', async () => {
  const { admin } = await openSite();
  const first = await ok(admin.get('/api/terms'));
  const publish = (termsOfUse, version) => admin.post('/api/admin/terms', { ...first, termsOfUse, version });
  for (const _ of ['sent', 'sent again']) expect((await ok(publish('Be kind', 1))).version).toBe(2);
  expect((await publish('Be brief', 1)).body).toMatchObject({ status: 409, code: 'editConflict' });
  expect(await ok(admin.get('/api/terms'))).toMatchObject({ version: 2, termsOfUse: 'Be kind' });
  expect((await ok(publish('Be brief', undefined))).version).toBe(3);
});

test('a notice from before the register stays translated, and gains the newer wording in one press', async () => {
  const { admin, services } = await openSite();
  const newer = '/api/admin/terms/newer-wording';
  const inMarathi = async () => (await ok(admin.get('/api/terms?language=mr'))).privacyNotice;
  const whole = await inMarathi();
  expect(whole).toMatch(/# कुकीज.*# कुटुंब नोंदवही.*# मुले.*# डिरेक्टरी/s);
  expect(await ok(admin.get(newer))).toEqual({ text: null, mayPublish: true });

  const { privacyNotice } = await ok(admin.get('/api/terms'));
  expect(privacyNotice).toMatch(/applies only where the association uses it\.$/);

  const [older] = privacyNotice.split('\n\n# The family register');
  await services.db.updateTable('terms').set({ privacyNotice: older }).execute();
  const { text } = await ok(admin.get(`${newer}?language=mr`));
  expect(`${await inMarathi()}\n\n${text}`).toBe(whole);

  await ok(admin.post(newer));
  await ok(admin.post(newer));
  const published = await ok(admin.get('/api/terms'));
  expect([published.version, await inMarathi()]).toEqual([2, whole]);
  await ok(admin.post('/api/admin/terms', { ...published, privacyNotice: 'As our lawyer put it' }));
  expect(await ok(admin.get(newer))).toEqual({ text: null, mayPublish: true });
});
