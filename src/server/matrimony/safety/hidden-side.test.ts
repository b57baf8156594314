import { afterEach, expect, test, vi } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import {
  actingFor,
  addChild,
  browsed,
  handoverToken,
  itemsOf,
  open,
  passDays,
  sendInterest,
  setAvailability,
  withoutMail,
} from '../../../../test/support/matchmaking.ts';
import { openSite } from '../../../../test/support/site.ts';
import { purgeJob } from '../../upkeep/erasure/jobs.ts';

afterEach(() => vi.useRealTimers());

const block = (person, { profileId }) => person.post('/api/blocks', { profileId });
const review = ({ admin }, { profileId }, action) =>
  ok(admin.post(`/api/admin/profiles/${profileId}/${action}`, { reason: 'Why' }));
const seesAddress = async (viewer, owner) => 'residingAddress' in (await ok(open(viewer, owner)));
const hiddenFrom = async (person) => (await ok(person.get('/api/interests?list=accepted'))).hidden;
const handOver = async (giver, profileId, taker) =>
  ok(taker.post('/api/handovers', await handoverToken(giver, profileId)));

async function accepted(from, to, choice = {}) {
  const { id } = await ok(sendInterest(from, to));
  await ok(to.post(`/api/interests/${id}/accept`, choice));
  return id;
}

test('ending and blocking work whatever state the other is in, and a block looks like a pause', async () => {
  const site = await openSite(withoutMail);
  const bride = await site.bride({ contactAudience: 'accepted' });
  const pause = [
    (groom) => ok(setAvailability(groom, 'paused')),
    (groom) => ok(setAvailability(groom, 'open')),
  ];
  const suspension = [(groom) => review(site, groom, 'suspend'), (groom) => review(site, groom, 'unsuspend')];
  const theirBlock = [
    (groom) => ok(block(groom, bride)),
    async (groom) => ok(groom.delete(`/api/blocks/${(await itemsOf(groom, '/api/blocks'))[0].id}`)),
  ];
  for (const [hide, show] of [pause, suspension, theirBlock]) {
    const groom = await site.groom();
    const id = await accepted(groom, bride);
    await hide(groom);
    expect(await hiddenFrom(bride)).toEqual([
      { id, profileId: groom.profileId, number: expect.any(Number), actions: ['end'] },
    ]);
    await ok(bride.post(`/api/interests/${id}/end`));
    expect(await hiddenFrom(bride)).toEqual([]);
    await show(groom);
    expect(await seesAddress(groom, bride)).toBe(false);

    await hide(groom);
    await ok(block(bride, groom));
    await show(groom);
    expect(await browsed(groom)).toEqual([]);
  }

  const eraser = await site.groom();
  const brother = await addChild(site, eraser, { gender: 'Male' });
  await ok(eraser.delete(`/api/profiles/${eraser.profileId}`));
  await ok(block(bride, eraser));
  expect([await browsed(brother), (await itemsOf(bride, '/api/blocks'))[0].number]).toEqual([[], 1005]);
});

test('after a handover the old name is refused, and a block or a kept-back address covers both accounts', async () => {
  const site = await openSite(withoutMail);
  const [parent, candidate, bride] = [await site.groom(), await site.member(), await site.bride()];
  const brother = await addChild(site, parent, { gender: 'Male' });
  await handOver(parent, parent.profileId, candidate);
  const stale = actingFor(parent, parent.profileId);
  for (const request of [
    sendInterest(stale, bride),
    stale.get('/api/interests'),
    open(stale, bride),
    block(stale, bride),
  ])
    expect((await request).body.code).toBe('profileNotHeld');

  const id = await accepted(candidate, bride, { keepAddressesBack: true });
  await ok(bride.post(`/api/interests/${id}/end`));
  const again = await ok(sendInterest(bride, parent));
  expect([await seesAddress(candidate, bride), await seesAddress(brother, bride)]).toEqual([false, false]);
  await ok(bride.put(`/api/interests/${again.id}/sharing`, { keepAddressesBack: false }));
  expect([await seesAddress(candidate, bride), await seesAddress(brother, bride)]).toEqual([true, true]);

  await accepted(brother, bride);
  await ok(block(bride, parent));
  expect([await browsed(brother), await browsed(candidate), await browsed(bride)]).toEqual([[], [], []]);
  const blocks = await itemsOf(bride, '/api/blocks');
  expect(blocks).toHaveLength(1);
  await ok(bride.delete(`/api/blocks/${blocks[0].id}`));
  expect([await browsed(brother), await itemsOf(brother, '/api/interests?list=accepted')]).toEqual([
    [bride.profileId],
    [],
  ]);
});

test('a report holds every note between the families, and waits however long it stays open', async () => {
  const site = await openSite(withoutMail);
  const [groom, bride] = [await site.groom(), await site.bride()];
  await addChild(site, groom, { name: 'Meera Mehta' });
  const threat = await ok(sendInterest(groom, bride, { note: 'Or else' }));
  await ok(groom.post(`/api/interests/${threat.id}/withdraw`));
  await ok(sendInterest(groom, bride));
  await ok(bride.post('/api/reports', { number: 1001, reason: 'harassment' }));
  const reports = async () => (await ok(site.admin.get('/api/admin/reports'))).rows;

  await ok(sendInterest(bride, groom, { note: 'Please stop' }));
  expect(await itemsOf(groom, '/api/interests?list=accepted')).toMatchObject([{ replyNote: 'Please stop' }]);
  expect((await sendInterest(bride, groom, { note: 'Another' })).body.code).toBe('interestExists');
  expect(await reports()).toMatchObject([
    {
      theirNote: 'Or else',
      notes: [
        { by: 'reported', text: 'Or else' },
        { by: 'reporter', text: 'Please stop' },
      ],
      profile: { siblings: ['Meera Mehta'] },
    },
  ]);

  await ok(groom.delete(`/api/profiles/${groom.profileId}`));
  await passDays(400, site.admin);
  await purgeJob.run(site.services);
  expect(await reports()).toMatchObject([{ status: 'open', theirNote: 'Or else' }]);
});

test("an interest's days stop during a pause or a sibling's suspension, and none arrives meanwhile", async () => {
  const site = await openSite(withoutMail);
  const [groom, late, bride] = [await site.groom(), await site.groom(), await site.bride()];
  const sister = await addChild(site, bride);
  const pass = (days) => passDays(days, groom, late, bride, site.admin);
  const status = async () => (await itemsOf(bride, '/api/interests'))[0].status;
  await ok(sendInterest(groom, bride));

  await pass(10);
  for (const person of [groom, bride]) await ok(setAvailability(person, 'paused'));
  await pass(40);
  await ok(setAvailability(groom, 'open'));
  await pass(40);
  await ok(setAvailability(bride, 'open'));
  await review(site, sister, 'suspend');
  expect((await sendInterest(late, bride)).body.code).toBe('notTakingInterests');
  expect(await ok(late.get(`/api/profiles/${bride.profileId}/interest`))).toMatchObject({
    maySend: false,
    isAway: true,
  });
  await pass(40);
  await ok(site.admin.delete(`/api/admin/profiles/${sister.profileId}`));

  await pass(19.9);
  expect(await status()).toBe('pending');
  await pass(0.2);
  expect(await status()).toBe('lapsed');
});
