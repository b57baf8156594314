import { expect, test } from 'vitest';
import { ok, PASSWORD } from './support/client.ts';
import { tokenOf } from './support/mailbox.ts';
import { registration } from './support/people.ts';
import { openSite } from './support/site.ts';

/** How many requests pass before the first 429. */
async function allowed(request, most) {
  let count = 0;
  while (count < most && (await request(count)).status !== 429) count++;
  return count;
}

test('uploads and opened profiles are counted by account, not by address', async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  const [bride, groom, neighbour] = [await site.bride(), await site.groom(), await site.groom()];
  const path = `/api/profiles/${bride.profileId}`;
  expect(await allowed(() => groom.get(path), 400)).toBe(300);
  for (const pdf of [`profiles/${groom.profileId}/biodata`, `payments/${groom.paymentId}/receipt`])
    expect((await groom.get(`/api/${pdf}.pdf`)).status).toBe(429);
  await ok(neighbour.get(path));
  await ok(groom.get(`/api/profiles/${groom.profileId}`));

  // Her first photo was the first of 60.
  expect(await allowed(() => bride.upload(`${path}/photos`, 'no picture'), 100)).toBe(59);
  expect((await groom.upload(`/api/profiles/${groom.profileId}/photos`, 'no picture')).status).toBe(415);
});

test('guesses from many addresses and a flood of reset mails still leave the owner two ways in', async () => {
  const site = await openSite({ env: { TRUST_PROXY: 'true' } });
  const from = (number) => site.guest({ 'x-forwarded-for': `192.0.2.${number}` });
  expect(await allowed((count) => from(count).logIn('asha', 'Wrong#Phool27'), 150)).toBe(100);
  expect(
    await allowed((count) => from(count).post('/api/password-resets', { email: 'asha@example.org' }), 20),
  ).toBe(5);
  await ok(site.admin.logIn('asha'));

  const newPhone = from(200);
  expect((await newPhone.logIn('asha')).status).toBe(429);
  const { link } = await site.mailbox.waitFor('asha@example.org', /Reset your password/, 5);
  await ok(
    newPhone.put('/api/password-resets', {
      token: tokenOf(link),
      password: PASSWORD,
      confirmPassword: PASSWORD,
    }),
  );
  await ok(newPhone.logIn('asha'));
});

test('one address can try to register 1,000 times an hour', async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  const form = registration({ password: 'India@123', confirmPassword: 'India@123' });
  expect(await allowed(() => site.guest().post('/api/registrations', form), 1100)).toBe(1000);
});

test('RATE_LIMITS=off turns them off', async () => {
  const site = await openSite({ env: { RATE_LIMITS: 'off' } });
  expect(await allowed(() => site.guest().logIn('asha', 'Wrong#Phool27'), 15)).toBe(15);
});

test("guesses on a borrowed phone do not use up the tries of the owner's own", async () => {
  const site = await openSite();
  const borrowed = site.guest();
  await ok(borrowed.logIn('asha'));
  expect(await allowed(() => borrowed.logIn('asha', 'Wrong#Phool27'), 15)).toBe(10);
  await ok(site.admin.logIn('asha'));
});
