import { afterEach, expect, test, vi } from 'vitest';
import { awayJob } from '../src/server/matrimony/profile-options/away-job.ts';
import { ok } from './support/client.ts';
import {
  addChild,
  handoverToken,
  itemsOf,
  noticesOf,
  passDays,
  sendInterest,
  setAvailability,
  withoutMail,
} from './support/matchmaking.ts';
import { fillForm } from './support/people.ts';
import { openSite } from './support/site.ts';
import { until } from './support/wait.ts';

afterEach(() => vi.useRealTimers());

const review = ({ admin }, { profileId }, action, reason = undefined) =>
  ok(admin.post(`/api/admin/profiles/${profileId}/${action}`, reason && { reason }));
const submit = (owner) => ok(owner.post(`/api/profiles/${owner.profileId}/submit`, { declaration: true }));
const claim = (payer, profileId) => ok(payer.post(`/api/payments?as=${profileId}`, { note: 'Sent today' }));
const reject = ({ admin }, { id }, reason) => ok(admin.post(`/api/admin/payments/${id}/reject`, { reason }));
const dismissNewest = async (person) =>
  ok(person.delete(`/api/notices/${(await itemsOf(person, '/api/notices'))[0].id}`));

test("a rejection goes when that child's fee is claimed again, and an approval when it is cancelled", async () => {
  const site = await openSite(withoutMail);
  const parent = await site.member('paymentRejected');
  const rejections = async () =>
    (await noticesOf(parent, /could not confirm/)).map((text) => text.split(': ')[1]);
  const sibling = await ok(parent.post('/api/profiles'));
  await reject(site, await claim(parent, sibling.id), 'Sibling');
  expect(await rejections()).toEqual(['Sibling', 'Not on the statement']);

  const second = await claim(parent, parent.profileId);
  expect(await rejections()).toEqual(['Sibling']);
  await reject(site, second, 'Again');
  expect(await rejections()).toEqual(['Again', 'Sibling']);
  await ok(parent.delete(`/api/profiles/${sibling.id}`));
  expect(await rejections()).toEqual(['Again']);

  const { id } = await claim(parent, parent.profileId);
  await ok(site.admin.post(`/api/admin/payments/${id}/approve`));
  expect(await noticesOf(parent, /confirm/)).toEqual([expect.stringContaining('has confirmed')]);
  await ok(site.admin.post(`/api/admin/payments/${id}/cancel`, { reason: 'Entered twice' }));
  expect(await noticesOf(parent, /payment/)).toEqual([expect.stringContaining('has cancelled')]);
});

test('news of a review lasts as long as its state, and does not return when the state recurs', async () => {
  const site = await openSite(withoutMail);
  const owner = await site.member('returned');
  const news = () => noticesOf(owner, /matrimony profile|form for you/);
  expect(await news()).toEqual([expect.stringContaining('Add a clearer photo')]);
  await submit(owner);
  expect(await news()).toEqual([]);
  await review(site, owner, 'return', 'Second look');
  expect(await news()).toEqual([expect.stringContaining('Second look')]);
  await dismissNewest(owner);
  expect(await news()).toEqual([]);

  await submit(owner);
  await review(site, owner, 'approve');
  expect(await news()).toEqual([expect.stringContaining('you can see theirs')]);
  await review(site, owner, 'suspend', 'Wrong number');
  expect(await news()).toEqual([expect.stringContaining('Wrong number')]);
  await review(site, owner, 'unsuspend');
  expect(await news()).toEqual([expect.stringContaining('lifted')]);
  for (const availability of ['paused', 'open']) {
    await ok(setAvailability(owner, availability));
    expect(await news()).toEqual([]);
  }

  await ok(owner.delete(`/api/profiles/${owner.profileId}`));
  await ok(site.admin.post(`/api/admin/profiles/${owner.profileId}/restart`, { newFee: false }));
  expect(await news()).toEqual([expect.stringContaining('opened the matrimony form')]);
  owner.profileId = (await ok(owner.get('/api/session'))).profiles[0].id;
  await fillForm(owner);
  await submit(owner);
  expect(await news()).toEqual([]);
});

test('"Please answer" shows only while the interest can be answered', async () => {
  const site = await openSite(withoutMail);
  const [bride, groom] = [await site.bride(), await site.groom()];
  const asked = async () => (await noticesOf(bride, /Please answer/)).length;
  const { id } = await ok(sendInterest(groom, bride));
  expect(await asked()).toBe(1);
  await ok(groom.post(`/api/interests/${id}/withdraw`));
  expect(await asked()).toBe(0);
  await ok(sendInterest(groom, bride));
  expect(await asked()).toBe(1);
  await passDays(31, bride, groom, site.admin);
  expect(await asked()).toBe(0);

  await ok(sendInterest(groom, bride));
  for (const side of [bride, groom]) {
    expect(await asked()).toBe(1);
    await ok(setAvailability(side, 'paused'));
    expect(await asked()).toBe(0);
    await ok(setAvailability(side, 'open'));
  }
  await ok(setAvailability(groom, 'married'));
  expect(await asked()).toBe(0);
});

test('a sibling\'s suspension takes away "you can see theirs"', async () => {
  const site = await openSite(withoutMail);
  const parent = await site.bride();
  const son = await addChild(site, parent, { name: 'Rohan Joshi', gender: 'Male' });
  expect(await noticesOf(parent, /see theirs/)).toHaveLength(2);
  await review(site, son, 'suspend', 'Wrong number');
  expect(await noticesOf(parent, /see theirs/)).toEqual([]);
  await review(site, son, 'unsuspend');
  expect(await noticesOf(parent, /see theirs/)).toEqual([]);
});

test('questions to an owner who is away, and an offered handover, end and stay ended', async () => {
  const site = await openSite(withoutMail);
  const owner = await site.bride();
  await handoverToken(site.admin, owner.profileId);
  expect(await noticesOf(owner, /has made a link/)).toHaveLength(1);
  const away = () => noticesOf(owner, /been away|did not hear|has made a link/);

  await passDays(200);
  await awayJob.run(site.services);
  await ok(owner.logIn(owner.email));
  await handoverToken(owner, owner.profileId);
  expect(await away()).toEqual([expect.stringContaining('been away')]);
  await passDays(60, owner);
  await awayJob.run(site.services);
  expect(await away()).toEqual([expect.stringContaining('did not hear')]);
  for (const availability of ['open', 'paused']) {
    await ok(setAvailability(owner, availability));
    expect(await away()).toEqual([]);
  }
});

test('mail that an outage held up is sent only if it is still true', async () => {
  const site = await openSite();
  await site.mailIsSent();
  await site.mailbox.stop();
  const member = await site.member('paymentRejected');
  await claim(member, member.profileId);
  await ok(site.guest().post('/api/password-resets', { email: member.email }));
  const waiting = site.services.db.selectFrom('mails').select('id').where('status', '=', 'waiting');
  await until(() =>
    waiting.where('code', '=', 'passwordReset').where('lastError', 'is not', null).executeTakeFirst(),
  );

  site.mailbox.mails.length = 0;
  await site.mailbox.start();
  await passDays(1);
  site.services.liveUpdates.publish({ topic: 'mails' });
  await until(async () => !(await waiting.executeTakeFirst()));
  expect(site.mailbox.mails.map(({ subject }) => subject).sort()).toEqual([
    `${member.name} has sent a payment`,
    'Welcome to Example Samaj',
    'Your membership is approved',
  ]);
});

test('a failed mail that is no longer true cannot be retried, and leaves the queue', async () => {
  const site = await openSite();
  const member = await site.member('paymentUnderReview');
  await site.mailIsSent();
  site.mailbox.refused.add(member.email);
  await reject(site, { id: member.paymentId }, 'Not found');
  const failed = await until(
    async () => (await ok(site.admin.get('/api/admin/mails?status=failed'))).rows[0],
  );
  await claim(member, member.profileId);
  expect((await site.admin.post(`/api/admin/mails/${failed.id}/retry`)).body.code).toBe('mailOutdated');
  expect((await ok(site.admin.get('/api/admin/overview'))).mails.failed).toBe(0);
});
