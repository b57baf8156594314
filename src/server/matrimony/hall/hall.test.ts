import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import {
  addChild,
  passDays,
  sendInterest,
  setAvailability,
  withoutMail,
} from '../../../../test/support/matchmaking.ts';
import { addMeet, arrive, enter, freeze } from '../../../../test/support/meet.ts';
import { openSite } from '../../../../test/support/site.ts';
import { move } from '../../../../test/support/stage.ts';

test('a family with a seat follows the stage, and sees of each number what browsing would show', async () => {
  const site = await openSite(withoutMail);
  const meetId = await addMeet(site, { title: 'Winter Meet' });
  const hall = `/api/meets/${meetId}/hall`;
  await ok(site.admin.patch('/api/admin/settings', { gotraRule: 'own' }));
  const groom = await site.groom({ name: 'Mohan Rao', gotra: 'Kashyap' });
  const anita = await site.bride({ name: 'Anita Kale', gotra: 'Kashyapa' });
  const bela = await site.bride({ name: 'Bela Joshi', photoAudience: 'accepted' });
  const chitra = await site.bride({ name: 'Chitra Naik' });
  const outsider = await site.groom();
  for (const family of [groom, anita, bela, chitra]) await enter(family, meetId);
  expect(await ok(groom.get('/api/hall'))).toEqual({ meet: null });
  await freeze(site, meetId);
  expect(await ok(groom.get('/api/hall'))).toEqual({
    meet: { id: meetId, title: 'Winter Meet', isOn: true },
  });
  expect(await ok(outsider.get('/api/hall'))).toEqual({ meet: null });
  for (const path of [hall, `${hall}/candidate?number=101`])
    expect((await outsider.get(path)).body.code).toBe('noSeatInHall');
  expect(await ok(groom.get(hall))).toEqual({ title: 'Winter Meet', onStage: null, next: null, recent: [] });

  for (const { profileId } of [anita, bela, chitra]) await arrive(site, meetId, profileId);
  await ok(move(site.admin, meetId, 'next'));
  await ok(move(site.admin, meetId, 'next'));
  await ok(groom.put(`/api/shortlist/${anita.profileId}`));
  await ok(sendInterest(groom, chitra));
  expect(await ok(groom.get(hall))).toMatchObject({
    // She agreed to her photo on the projector, and not on phones.
    onStage: { serial: 102, profile: { name: 'Bela Joshi', photo: null, isShortlisted: false } },
    next: { serial: 103, profile: { interest: { status: 'pending', direction: 'sent' } } },
    recent: [{ serial: 101, profile: { photo: expect.any(String), isShortlisted: true, gotraClash: true } }],
  });

  // A sibling who is not at the meet looks with the family's seat, and has a shortlist of his own.
  const brother = await addChild(site, groom, { gender: 'Male' });
  expect((await ok(brother.get(hall))).recent[0].profile).toMatchObject({ isShortlisted: false });

  const find = (number, viewer = groom) =>
    viewer.get(`${hall}/candidate?number=${encodeURIComponent(number)}`);
  expect((await ok(find('१०३'))).profile.id).toBe(chitra.profileId);
  expect((await find('Chitra')).body.errors).toMatchObject([{ field: 'number', code: 'hallNumberInvalid' }]);

  await ok(groom.put(`/api/not-for-us/${anita.profileId}`));
  await ok(bela.post('/api/blocks', { profileId: groom.profileId }));
  expect(await ok(groom.get(hall))).toMatchObject({
    onStage: { serial: 102, profile: null },
    recent: [{ serial: 101, profile: null }],
  });
  expect((await ok(find(101, brother))).profile.name).toBe('Anita Kale');
  await ok(setAvailability(chitra, 'paused'));
  // Not for us, blocking, paused, his own gender, and nobody's.
  for (const serial of [101, 102, 103, 501, 499])
    expect(await ok(find(serial))).toEqual({ serial, profile: null });

  await passDays(2, groom);
  expect((await ok(groom.get('/api/hall'))).meet.isOn).toBe(false);
  await passDays(31, groom);
  expect(await ok(groom.get('/api/hall'))).toEqual({ meet: null });
});
