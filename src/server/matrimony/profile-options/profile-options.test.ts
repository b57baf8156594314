import { afterEach, expect, test, vi } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import {
  actingFor,
  addChild,
  browsed,
  handoverToken,
  itemsOf,
  noticesOf,
  open,
  passDays,
  sendInterest,
  setAvailability,
  withoutMail,
} from '../../../../test/support/matchmaking.ts';
import { openSite } from '../../../../test/support/site.ts';
import { awayJob } from './away-job.ts';

afterEach(() => vi.useRealTimers());

const profilesOf = async (person) => (await ok(person.get('/api/session'))).profiles;

test('each profile of a log-in has its own fee, shortlist and interests, and siblings never meet', async () => {
  const site = await openSite(withoutMail);
  const [parent, groom] = [await site.bride(), await site.groom()];
  const begin = () => ok(parent.post('/api/profiles'));
  const [begun, again] = await Promise.all([begin(), begin()]);
  expect(again).toEqual(begun);
  expect((await profilesOf(parent)).map(({ stage }) => stage)).toEqual(['approved', 'noClaim']);
  await ok(parent.delete(`/api/profiles/${begun.id}`));
  expect(await profilesOf(parent)).toHaveLength(1);

  const [son, younger] = [await addChild(site, parent, { gender: 'Male' }), await addChild(site, parent)];
  expect([await browsed(son), await browsed(younger)]).toEqual([[], [groom.profileId]]);
  expect((await sendInterest(son, younger)).status).toBe(404);
  await ok(younger.put(`/api/shortlist/${groom.profileId}`));
  const interest = await ok(sendInterest(groom, younger));
  for (const list of ['/api/shortlist', '/api/interests'])
    expect([(await itemsOf(parent, list)).length, (await itemsOf(younger, list)).length]).toEqual([0, 1]);
  expect((await parent.post(`/api/interests/${interest.id}/decline`)).status).toBe(404);
  expect((await actingFor(groom, son.profileId).get('/api/profiles')).status).toBe(403);
  expect(await ok(open(groom, younger))).toMatchObject({
    managedBy: 'parent',
    candidateAgreedAt: expect.any(String),
  });

  for (let held = 3; held < 8; held++)
    await ok(parent.post(`/api/payments?as=${(await begin()).id}`, { note: 'Cash' }));
  expect((await parent.post('/api/profiles')).body.code).toBe('tooManyProfiles');
});

test('the candidate takes a profile over once, with its interests and blocks, and stays hidden from siblings', async () => {
  const site = await openSite(withoutMail);
  const [parent, candidate] = [await site.bride(), await site.member()];
  const [suitor, blocker] = [await site.groom(), await site.groom()];
  const son = await addChild(site, parent, { gender: 'Male' });
  const { profileId } = parent;
  const take = (token, taker = candidate) => taker.post('/api/handovers', token);
  await ok(sendInterest(suitor, parent));
  await ok(blocker.post('/api/blocks', { profileId }));

  const replaced = await handoverToken(parent, profileId);
  const revoked = await handoverToken(parent, profileId);
  expect((await take(replaced)).status).toBe(410);
  await ok(parent.delete(`/api/profiles/${profileId}/handover`));
  expect((await take(revoked)).status).toBe(410);
  const token = await handoverToken(site.admin, profileId);
  expect(await noticesOf(parent, /Asha Admin has made a link/)).toHaveLength(1);
  expect((await take(token, parent)).body.code).toBe('alreadyYours');
  expect(await ok(candidate.post('/api/handovers/check', token))).toEqual({
    name: 'Kavya Joshi',
    manager: parent.name,
  });
  await ok(take(token));
  expect((await take(token, suitor)).status).toBe(410);
  expect((await take(token, parent)).status).toBe(410);
  expect(await ok(take(token))).toEqual({ id: profileId });
  expect(await site.logged('profile.takenOver')).toHaveLength(1);

  expect((await ok(open(suitor, parent))).managedBy).toBe('self');
  expect(await itemsOf(candidate, '/api/interests')).toMatchObject([{ status: 'pending' }]);
  expect([await browsed(candidate), await browsed(son), await browsed(blocker)]).toEqual([
    [suitor.profileId],
    [],
    [],
  ]);
  expect((await parent.patch(`/api/profiles/${profileId}`, { hobbies: 'Chess' })).status).toBe(404);
  expect(await noticesOf(parent, /interest|link|now in the account/)).toEqual([
    expect.stringContaining(candidate.name),
  ]);

  const blocks = await itemsOf(blocker, '/api/blocks');
  expect(blocks).toHaveLength(1);
  await ok(blocker.delete(`/api/blocks/${blocks[0].id}`));
  expect([await browsed(blocker), await itemsOf(blocker, '/api/blocks')]).toEqual([[profileId], []]);

  // A block of the account that it moves to ends its interests, as any block does.
  await ok(sendInterest(candidate, suitor));
  const sister = await addChild(site, parent);
  await ok(suitor.post('/api/blocks', { profileId: sister.profileId }));
  await ok(take(await handoverToken(candidate, profileId), parent));
  await ok(suitor.delete(`/api/blocks/${(await itemsOf(suitor, '/api/blocks'))[0].id}`));
  expect(await itemsOf(suitor, '/api/interests?list=accepted')).toEqual([]);
});

test('a paused or closed profile neither shows nor looks, and a couple counts once', async () => {
  const site = await openSite(withoutMail);
  const [groom, bride] = [await site.groom(), await site.bride()];
  const couples = async () => (await ok(site.admin.get('/api/admin/overview'))).couples;
  for (const availability of ['paused', 'engaged', 'married']) {
    await ok(setAvailability(bride, availability));
    expect([await browsed(groom), (await open(groom, bride)).status]).toEqual([[], 404]);
    expect((await bride.get('/api/profiles')).body.code).toBe('profilePaused');
  }
  expect(await couples()).toEqual({ engaged: 0, married: 1 });
  await ok(setAvailability(bride, 'open'));
  expect([await browsed(groom), await couples()]).toEqual([[bride.profileId], { engaged: 0, married: 0 }]);

  await ok(setAvailability(groom, 'engaged', { partnerNumber: 1002 }));
  await ok(setAvailability(bride, 'engaged'));
  expect(await couples()).toEqual({ engaged: 1, married: 0 });
  await ok(setAvailability(groom, 'married'));
  await ok(groom.delete(`/api/profiles/${groom.profileId}`));
  expect(await couples()).toEqual({ engaged: 0, married: 1 });
});

test('an owner who is away six months is asked once, and paused only if they could have confirmed', async () => {
  const site = await openSite(withoutMail);
  const [silent, confirming, suspended] = [await site.bride(), await site.bride(), await site.bride()];
  const decide = (action) =>
    ok(site.admin.post(`/api/admin/profiles/${suspended.profileId}/${action}`, { reason: 'Why' }));
  async function runAfter(days, ...visitors) {
    await passDays(days, ...visitors);
    await awayJob.run(site.services);
    const rows = await site.services.db.selectFrom('profiles').selectAll().orderBy('number').execute();
    return rows.map(({ availability, pausesAt }) => (pausesAt ? 'asked' : availability));
  }
  expect(await runAfter(182)).toEqual(['open', 'open', 'open']);
  expect(await runAfter(2)).toEqual(['asked', 'asked', 'asked']);
  expect(await runAfter(13, confirming, site.admin)).toEqual(['asked', 'asked', 'asked']);
  expect(await noticesOf(confirming, /six months/)).toHaveLength(1);
  await ok(setAvailability(confirming, 'open'));
  expect(await noticesOf(confirming, /six months/)).toEqual([]);
  await decide('suspend');

  await passDays(2, site.admin);
  await decide('unsuspend');
  expect(await runAfter(0, silent)).toEqual(['paused', 'open', 'asked']);
  expect(await noticesOf(silent, /six months|did not hear/)).toEqual([
    expect.stringContaining('did not hear'),
  ]);
  await ok(setAvailability(silent, 'open'));
  expect((await runAfter(1))[0]).toBe('open');
});
