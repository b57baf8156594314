import { expect, onTestFinished, test, vi } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { handoverToken, withoutMail } from '../../../../test/support/matchmaking.ts';
import { openSite } from '../../../../test/support/site.ts';
import { DAY } from '../../../shared/platform/dates.ts';

test('a reported admin neither learns who reported nor decides, and the only admin is asked for another', async () => {
  const site = await openSite();
  const { admin, mailbox } = site;
  const [accused, bride] = [await site.groom(), await site.bride({}, { name: 'Zqreporter' })];
  const report = (reason) => ok(bride.post('/api/reports', { number: 1001, reason }));
  const queueOf = (person) => ok(person.get('/api/admin/reports'));
  await ok(admin.post('/api/admin/admins', { login: accused.username }));
  await report('fake');
  await mailbox.waitFor(admin.email, /1001 was reported/);
  const [{ id }] = (await queueOf(admin)).rows;
  for (const action of ['close', 'suspend'])
    expect(
      (await accused.post(`/api/admin/reports/${id}/${action}`, { reason: 'Nothing in it' })).status,
    ).toBe(404);
  expect(await queueOf(accused)).toMatchObject({ rows: [], needsAnotherAdmin: false });
  expect((await ok(accused.get('/api/admin/overview'))).reports).toEqual({ waiting: 0, total: 0 });
  await ok(admin.post(`/api/admin/reports/${id}/close`, { reason: 'We phoned Zqreporter' }));
  for (const path of ['logs', 'logs?q=reported', 'mails', `mails?q=${bride.email}`]) {
    expect((await admin.get(`/api/admin/${path}`)).text, path).toMatch(/\breport/);
    expect((await accused.get(`/api/admin/${path}`)).text, path).not.toMatch(/\breport/);
  }

  await ok(accused.delete(`/api/admin/admins/${admin.id}`));
  // Erasing the profile does not make the report someone else's.
  await ok(accused.delete(`/api/profiles/${accused.profileId}`));
  await report('money');
  await mailbox.waitFor(accused.email, /Another admin is needed/);
  expect(mailbox.to(accused.email, /was reported/)).toEqual([]);
  expect(await queueOf(accused)).toMatchObject({ rows: [], needsAnotherAdmin: true });
  await ok(accused.post('/api/admin/admins', { login: admin.username }));
  expect(await queueOf(admin)).toMatchObject({ total: 2, needsAnotherAdmin: false });
});

test('an admin stays out of the reports on a relative whose account is erased', async () => {
  const site = await openSite(withoutMail);
  const [father, son, bride] = [await site.groom(), await site.member(), await site.bride()];
  await ok(site.admin.post('/api/admin/admins', { login: father.username }));
  await ok(son.post('/api/handovers', await handoverToken(father, father.profileId)));
  await ok(bride.post('/api/reports', { number: 1001, reason: 'fake' }));
  await ok(father.delete(`/api/admin/accounts/${son.id}`));
  await ok(bride.post('/api/reports', { number: 1001, reason: 'money' }));
  const countsFor = async (admin) =>
    (await ok(admin.get('/api/admin/reports'))).rows.map(({ profile }) => profile.reports);
  expect([await countsFor(father), await countsFor(site.admin)]).toEqual([[], [2, 2]]);

  // Taking a profile over joins his family to another.
  await ok(father.post('/api/handovers', await handoverToken(bride, bride.profileId)));
  expect(await countsFor(father)).toEqual([]);
});

test('a report is kept as long as the log entry of its closing', async () => {
  onTestFinished(() => vi.useRealTimers());
  const site = await openSite(withoutMail);
  const [accused, bride] = [await site.groom(), await site.bride()];
  await ok(site.admin.post('/api/admin/admins', { login: accused.username }));
  await ok(bride.post('/api/reports', { number: 1001, reason: 'fake' }));
  const [{ id }] = (await ok(site.admin.get('/api/admin/reports'))).rows;
  async function pass(days) {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * DAY });
    await site.restart();
    await site.jobDone('purge');
    for (const person of [site.admin, accused]) await ok(person.logIn(person.email));
  }

  await pass(30);
  await ok(site.admin.post(`/api/admin/reports/${id}/close`, { reason: 'We phoned them' }));
  await pass(350);
  expect((await site.admin.get('/api/admin/logs')).text).toMatch(/\breport/);
  expect((await accused.get('/api/admin/logs')).text).not.toMatch(/\breport/);
  await pass(20);
  expect((await ok(site.admin.get('/api/admin/reports'))).total).toBe(0);
});
