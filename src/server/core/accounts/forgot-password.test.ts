import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { tokenOf } from '../../../../test/support/mailbox.ts';
import { openSite } from '../../../../test/support/site.ts';

const NEW = 'Mogra#Gajra41';
const passwords = { password: NEW, confirmPassword: NEW };
const ask = (site, email) => ok(site.guest().post('/api/password-resets', { email }));
const reset = (site, link) =>
  ok(site.guest().put('/api/password-resets', { token: tokenOf(link), ...passwords }));
const waiting = async (site) =>
  (await ok(site.admin.get('/api/admin/reset-requests'))).items.map(({ id }) => id);
const isConfirmed = async (site, { id }) =>
  (await ok(site.admin.get(`/api/admin/accounts/${id}`))).emailConfirmed;

test("without SMTP a request waits for the committee, whose link goes to the account's own number", async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  const member = await site.member();
  for (const contact of [member.email, member.phone, 'nobody@example.org']) await ask(site, contact);
  expect(await waiting(site)).toEqual([member.id]);

  const { link, whatsAppUrl } = await ok(site.admin.post(`/api/admin/accounts/${member.id}/reset-link`));
  expect(new URL(whatsAppUrl).pathname).toBe(`/${member.phone.slice(1)}`);
  expect(await waiting(site)).toEqual([]);
  const check = () => site.guest().post('/api/password-resets/check', { token: tokenOf(link) });
  expect(await ok(check())).toEqual({ username: member.username });
  await reset(site, link);
  expect((await check()).status).toBe(410);
  expect(await isConfirmed(site, member)).toBe(false);

  await ask(site, member.email);
  await ok(member.logIn(member.email, NEW));
  expect(await waiting(site)).toEqual([]);

  await ask(site, member.email);
  await ok(site.admin.delete(`/api/admin/reset-requests/${member.id}`));
  expect(await waiting(site)).toEqual([]);
  expect(await site.logged('account.resetRequestDismissed')).toHaveLength(1);
});

test('on a shared phone, the account with e-mail is mailed and the one without waits', async () => {
  const site = await openSite();
  const phone = '+915550007001';
  const [son, mother] = [
    await site.member('noClaim', {}, { phone }),
    await site.member('noClaim', {}, { phone }),
  ];
  await ok(site.admin.patch(`/api/admin/accounts/${mother.id}`, { email: '' }));
  await ask(site, '0 55500-07001');
  expect(await waiting(site)).toEqual([mother.id]);
  expect((await site.mailbox.waitFor(site.admin.email, /has forgotten/)).text).toContain(mother.name);

  await reset(site, (await site.mailbox.waitFor(son.email, /Reset your password/)).link);
  expect(await isConfirmed(site, son)).toBe(true);
});

test('someone on the roll without e-mail waits for an invitation', async () => {
  const site = await openSite();
  const entry = { name: 'Ramesh Shah', phone: '5550100001', email: '' };
  const { accountId } = await ok(site.admin.post('/api/admin/enrolments', entry));
  await ask(site, entry.phone);
  expect((await ok(site.admin.get('/api/admin/reset-requests'))).items).toMatchObject([{ hasJoined: false }]);
  await ok(site.admin.post(`/api/admin/accounts/${accountId}/invitation`));
  expect(await waiting(site)).toEqual([]);
});
