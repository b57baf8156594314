import { expect, test } from 'vitest';
import { Client, ok } from './support/client.ts';
import { fillForm, registration, setupForm } from './support/people.ts';
import { anyPhoto } from './support/pictures.ts';
import { emptySite, openSite } from './support/site.ts';

async function statusesOf(...requests) {
  return (await Promise.all(requests)).map(({ status }) => status).sort();
}

async function expectOnce(site, logCode, address, subject) {
  await site.mailIsSent();
  expect(await site.logged(logCode)).toHaveLength(1);
  expect(site.mailbox.to(address, subject)).toHaveLength(1);
}

test('two setups make one association', async () => {
  const site = await emptySite();
  const setUp = () => new Client(site.url).post('/api/setup', setupForm(site.setupLink));
  expect(await statusesOf(setUp(), setUp())).toEqual([204, 409]);
});

test('two registrations make one account, one log entry and one mail to each', async () => {
  const site = await openSite();
  const form = registration();
  const register = () => site.guest().post('/api/registrations', form);
  expect(await statusesOf(register(), register(), register())).toEqual([200, 409, 409]);
  await expectOnce(site, 'account.registered', form.email, /Welcome/);
  expect(site.mailbox.to(site.admin.email, /waiting for approval/)).toHaveLength(1);
});

test('two approvals of a member make one', async () => {
  const site = await openSite();
  const { id, email } = await site.incoming();
  const approve = () => site.admin.post(`/api/admin/accounts/${id}/approve`);
  expect(await statusesOf(approve(), approve(), approve())).toEqual([200, 409, 409]);
  await expectOnce(site, 'member.approved', email, /membership is approved/);
});

test('two claims make one payment and one profile', async () => {
  const site = await openSite();
  const member = await site.member();
  const claim = () => member.post('/api/payments', { reference: '612345678901' });
  expect(await statusesOf(claim(), claim(), claim())).toEqual([200, 409, 409]);
  await expectOnce(site, 'payment.claimed', site.admin.email, /sent a payment/);
  expect((await ok(site.admin.get('/api/admin/payments'))).total).toBe(1);
  expect((await ok(member.get('/api/session'))).profiles).toHaveLength(1);
});

test('an approval and a rejection of one payment give one verdict', async () => {
  const site = await openSite();
  const { paymentId, email } = await site.member('paymentUnderReview');
  const decide = (verdict) =>
    site.admin.post(`/api/admin/payments/${paymentId}/${verdict}`, { reason: 'No credit' });
  expect(await statusesOf(decide('approve'), decide('reject'))).toEqual([200, 409]);
  await site.mailIsSent();
  expect([
    ...(await site.logged('payment.received')),
    ...(await site.logged('payment.rejected')),
  ]).toHaveLength(1);
  expect(site.mailbox.to(email, /Your payment/)).toHaveLength(1);
});

test('two presses of Finish, then two approvals of the profile, make one each', async () => {
  const site = await openSite();
  const member = await site.member('paymentApproved');
  await fillForm(member);
  const finish = () => member.post(`/api/profiles/${member.profileId}/submit`, { declaration: true });
  expect(await statusesOf(finish(), finish())).toEqual([204, 409]);
  await expectOnce(site, 'profile.submitted', site.admin.email, /A profile from/);

  const approve = () => site.admin.post(`/api/admin/profiles/${member.profileId}/approve`);
  expect(await statusesOf(approve(), approve())).toEqual([200, 409]);
  await expectOnce(site, 'profile.approved', member.email, /^Congratulation$/);
});

test('six uploads leave four photos, and removing all four leaves one', async () => {
  const site = await openSite();
  const bride = await site.bride();
  const path = `/api/profiles/${bride.profileId}`;
  const photos = await Promise.all(Array.from({ length: 6 }, anyPhoto));
  expect(await statusesOf(...photos.map((photo) => bride.upload(`${path}/photos`, photo)))).toEqual([
    200, 200, 200, 409, 409, 409,
  ]);

  const held = (await ok(bride.get(path))).photos;
  expect(await statusesOf(...held.map(({ id }) => bride.delete(`${path}/photos/${id}`)))).toEqual([
    204, 204, 204, 409,
  ]);
});

test.each([
  ['demote each other', (one, other) => one.delete(`/api/admin/admins/${other.id}`)],
  ['remove each other', (one, other) => one.delete(`/api/admin/accounts/${other.id}`)],
  ['delete themselves', (one) => one.post('/api/account/deletion', { password: one.password })],
])('when two admins %s, one remains', async (_, act) => {
  const site = await openSite();
  const admins = [site.admin, await site.anotherAdmin()];
  await Promise.all([act(admins[0], admins[1]), act(admins[1], admins[0])]);
  const sessions = await Promise.all(admins.map((admin) => admin.get('/api/session')));
  expect(sessions.filter(({ body }) => body.account?.isAdmin)).toHaveLength(1);
});

test('requests that arrive together are each answered for their own sign-in', async () => {
  const site = await openSite();
  const [member, waiting, gone] = [await site.member(), await site.incoming(), await site.member()];
  await ok(site.admin.delete(`/api/admin/accounts/${gone.id}`));
  const callers = Array(12).fill([site.admin, member, gone, waiting]).flat();
  // The second round finds its connections open, so that it arrives at once.
  for (const _round of [1, 2]) {
    const answers = await Promise.all(callers.map((caller) => caller.get('/api/session')));
    expect(answers.map(({ body }) => body.account?.id)).toEqual(
      callers.map((caller) => (caller === gone ? undefined : caller.id)),
    );
  }
});
