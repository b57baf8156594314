import { afterEach, expect, test, vi } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';
import { until } from '../../../../test/support/wait.ts';

afterEach(() => vi.useRealTimers());

const queue = async (site, query = '') => (await ok(site.admin.get(`/api/admin/mails?${query}`))).rows;

test('a mail has text and HTML, and comes from the association', async () => {
  const site = await openSite();
  await ok(site.admin.post('/api/admin/test-mail'));
  const mail = await site.mailbox.waitFor('asha@example.org', 'Test mail from Example Samaj');
  expect(mail.from).toEqual({ name: 'Example Samaj', address: 'committee@example.org' });
  for (const part of [mail.text, mail.html])
    expect(part).toMatch(/Namaste Asha Admin,[\s\S]*the mail settings work[\s\S]*\/admin\/manage\/mail/);
});

test('registration works while SMTP is down: admins see the mail wait, and it goes later by itself', async () => {
  const site = await openSite();
  await site.mailbox.stop();
  const person = await site.incoming();
  const pause = await until(async () => (await ok(site.admin.get('/api/admin/outbox'))).pause);
  expect(pause).toMatchObject({ cause: 'unreachable', answer: expect.stringContaining('ECONNREFUSED') });
  expect(await queue(site, `q=${person.email}`)).toMatchObject([{ status: 'waiting' }]);
  expect((await queue(site)).filter(({ attempts }) => attempts > 0)).toMatchObject([
    { status: 'waiting', attempts: 1, reason: expect.stringContaining('ECONNREFUSED') },
  ]);
  expect((await ok(site.admin.get('/api/admin/overview'))).mails).toEqual({ waiting: 2, failed: 0 });

  await site.mailbox.start();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
  await site.mailIsSent();
  expect(site.mailbox.mails).toHaveLength(2);
});

test('one refused admin holds up no other, and can be retried', async () => {
  const site = await openSite();
  const [second, third] = [await site.anotherAdmin(), await site.anotherAdmin()];
  await site.mailIsSent();
  site.mailbox.refused.add(second.email);
  await site.incoming({ name: 'Newcomer' });
  await site.mailIsSent();
  expect([site.admin, second, third].map(({ email }) => site.mailbox.to(email, /Newcomer/).length)).toEqual([
    1, 0, 1,
  ]);
  const failed = await queue(site, 'status=failed');
  expect(failed).toMatchObject([{ recipient: second.email, reason: expect.stringContaining('550') }]);

  site.mailbox.refused.clear();
  await ok(site.admin.post(`/api/admin/mails/${failed[0].id}/retry`));
  expect((await site.mailbox.waitFor(second.email, /Newcomer/)).link).toContain('/approve-user/');
  await site.mailIsSent();
  expect((await site.admin.post(`/api/admin/mails/${failed[0].id}/retry`)).status).toBe(409);
});

test('without SMTP a member reads it on their home page, and it is not sent later', async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  const member = await site.member();
  await ok(site.admin.patch(`/api/admin/accounts/${member.id}`, { name: 'Lata Rao' }));
  const { items } = await ok(member.get('/api/notices'));
  expect(items.map(({ title }) => title)).toEqual([
    'Your account details were changed',
    'Your membership is approved',
  ]);
  await ok(site.admin.delete(`/api/notices/${items[0].id}`));
  await ok(member.delete(`/api/notices/${items[1].id}`));
  expect((await ok(member.get('/api/notices'))).items).toEqual([items[0]]);
  await ok(site.guest().post('/api/password-resets', { email: member.email }));
  expect((await ok(site.admin.get('/api/admin/reset-requests'))).items).toMatchObject([{ id: member.id }]);

  await site.restart({ SMTP_URL: site.mailbox.url });
  const [skipped] = await queue(site, 'status=skipped');
  expect((await site.admin.post(`/api/admin/mails/${skipped.id}/retry`)).status).toBe(409);
  await ok(site.admin.post('/api/admin/test-mail'));
  await site.mailIsSent();
  expect(site.mailbox.mails.map(({ subject }) => subject)).toEqual(['Test mail from Example Samaj']);
});

test('a change whose mail cannot be queued leaves no change and no log entry', async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  const person = await site.incoming();
  await site.services.db.schema.dropTable('mails').execute();
  expect((await site.admin.post(`/api/admin/accounts/${person.id}/approve`)).body).toMatchObject({
    status: 500,
    detail: 'An error occurred. Please try again.',
  });
  expect((await ok(person.get('/api/session'))).account.status).toBe('incoming');
  expect(await site.logged('member.approved')).toEqual([]);
});
