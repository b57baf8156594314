import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addMeet, arrive, enter, freeze } from '../../../../test/support/meet.ts';
import { openSite } from '../../../../test/support/site.ts';
import { move, openProjector, stagePath } from '../../../../test/support/stage.ts';
import { ageOn, DAY, dateIn } from '../../../shared/platform/dates.ts';

afterEach(() => vi.useRealTimers());

/** Women are numbered from 101 and men from 501, here in the order of the alphabet. */
async function meetOf(site, women, men = []) {
  const id = await addMeet(site);
  const people = [];
  for (const name of women) people.push(await site.bride({ name }));
  for (const name of men) people.push(await site.groom({ name }));
  for (const person of people) await enter(person, id);
  await freeze(site, id);
  return { id, people };
}

function inShort({ done, onStage, waiting, skipped }) {
  const numbers = (list) => list.map(({ serial }) => serial).join(' ');
  return `${numbers(done)} [${onStage?.serial ?? ''}] ${numbers(waiting)} / ${numbers(skipped)}`.trim();
}

test('the queue takes arrivals, and each move is made once', async () => {
  const site = await openSite();
  const { id, people } = await meetOf(site, ['Anita', 'Bela', 'Charu', 'Divya'], ['Esh', 'Firoz']);
  const [anita, bela, charu, divya, esh, firoz] = people;
  const now = async () => inShort(await ok(site.admin.get(stagePath(id))));
  const after = async (name, rest) => inShort((await ok(move(site.admin, id, name, rest))).stage);
  const refusalOf = async (number) => (await move(site.admin, id, 'call', { number })).body.errors[0].code;

  await enter(firoz, id, { stage: false, screenPhoto: false });
  for (const { profileId } of [esh, divya, bela, firoz]) await arrive(site, id, profileId);
  expect(await now()).toBe('[] 102 104 501 /');
  expect(await after('seriesFirst', { series: 'Male' })).toBe('[] 501 102 104 /');
  expect(await after('seriesFirst', { series: 'Female' })).toBe('[] 102 104 501 /');
  expect(await Promise.all(['101', '502', '499', 'ten'].map(refusalOf))).toEqual([
    'stageNotArrived',
    'stageNotAgreed',
    'stageNumberUnknown',
    'stageNumberInvalid',
  ]);

  const phone = await bela.listen();
  onTestFinished(phone.close);
  const press = () => ok(site.admin.post(`${stagePath(id)}/moves`, { after: 2, move: 'next' }));
  const presses = [...(await Promise.all([press(), press(), press()])), await press()];
  expect(presses.filter(({ hasMoved }) => hasMoved)).toHaveLength(1);
  expect(await now()).toBe('[102] 104 501 /');

  // Neither displaces who is next, and so the phones in the hall hear of neither.
  for (const { profileId } of [anita, charu]) await arrive(site, id, profileId);
  expect(await now()).toBe('[102] 104 501 101 103 /');
  await site.services.liveUpdates.publish({ topic: 'association' });
  await expect.poll(phone.topics).toContain('association');
  expect(phone.topics().filter((topic) => topic.startsWith('stage'))).toEqual(['stage']);

  expect(await after('later', { number: '102' })).toBe('[104] 501 101 103 102 /');
  expect(await after('skip', { number: '501' })).toBe('[104] 101 103 102 / 501');
  expect(await after('call', { number: '१०३' })).toBe('104 [103] 101 102 / 501');
  expect(await after('back')).toBe('[104] 103 101 102 / 501');
  expect(await after('catchUp', { number: '102' })).toBe('104 103 101 [102]  / 501');
  expect(await after('call', { number: '501' })).toBe('104 103 101 102 [501]  /');
  expect(await after('next')).toBe('104 103 101 102 501 []  /');
  expect(await site.logged('stageBegan')).toHaveLength(1);
});

test('the projector’s link gives what its screen shows, while that is agreed and the link lasts', async () => {
  const site = await openSite();
  const { id, people } = await meetOf(site, ['Anita', 'Bela', 'Charu']);
  const [anita, bela, charu] = people;
  await enter(bela, id, { screenPhoto: false });
  for (const { profileId } of [anita, bela]) await arrive(site, id, profileId);
  const projector = await openProjector(site.admin, id);
  const photoStatuses = () =>
    Promise.all([101, 102, 103].map(async (serial) => (await projector.photo(serial)).status));

  const age = ageOn(dateIn('Asia/Kolkata'), '1996-04-15');
  const facts = { age, heightInches: 64, education: '', work: 'Teacher', town: 'Pune', gotra: 'Kashyap' };
  const digest = expect.stringMatching(/^[\da-f]{64}$/);
  const first = await ok(projector.look());
  expect(first).toStrictEqual({
    version: digest,
    slidesVersion: digest,
    title: (await ok(site.admin.get(stagePath(id)))).title,
    moves: 0,
    order: [101, 102],
    position: -0.5,
    expiresIn: expect.any(Number),
    slides: [
      { serial: 101, name: 'Anita', ...facts, photo: expect.stringMatching(/^[\da-f]{8}$/) },
      { serial: 102, name: 'Bela', ...facts, photo: null },
    ],
  });
  expect((await projector.photo(101)).bytes).toEqual((await anita.get(anita.photo.cardUrl)).bytes);
  expect(await photoStatuses()).toEqual([200, 404, 404]);
  expect((await site.guest().post('/api/gate/state', { token: projector.token })).status).toBe(404);

  /** What a projector that is waiting hears of the act. */
  async function heardOf(act) {
    const { version, slidesVersion } = await ok(projector.look());
    const waiting = projector.look({ version, slidesVersion });
    await ok(site.guest().get('/api/health'));
    await act();
    return (await waiting).body;
  }
  const advanced = await heardOf(() => ok(move(site.admin, id, 'next')));
  expect([advanced.position, advanced.slides]).toEqual([0, undefined]);
  await arrive(site, id, charu.profileId);
  await ok(move(site.admin, id, 'skip', { number: '103' }));
  expect(await photoStatuses()).toEqual([200, 404, 404]);
  expect((await heardOf(() => enter(anita, id, { screenPhoto: false }))).slides[0].photo).toBeNull();
  expect(await photoStatuses()).toEqual([404, 404, 404]);
  await enter(anita, id);

  const suspend = () =>
    ok(site.admin.post(`/api/admin/profiles/${anita.profileId}/suspend`, { reason: 'Asked' }));
  expect(await heardOf(suspend)).toMatchObject({ order: [102], position: -0.5, slides: [{ name: 'Bela' }] });
  expect(await photoStatuses()).toEqual([404, 404, 404]);
  const erased = await heardOf(() => ok(site.admin.delete(`/api/admin/accounts/${bela.id}`)));
  expect(erased).toMatchObject({ order: [], slides: [] });
  const [{ queue }] = await site.services.db.selectFrom('stages').select('queue').execute();
  expect(queue).not.toMatch(/101|102/);

  await ok(move(site.admin, id, 'call', { number: '103' }));
  expect(await photoStatuses()).toEqual([404, 404, 200]);
  const spare = await openProjector(site.admin, id);
  expect((await heardOf(projector.withdraw)).code).toBe('eventLinkWithdrawn');
  expect(await photoStatuses()).toEqual([410, 410, 410]);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * DAY });
  for (const answer of [await spare.look(), await spare.photo(103)])
    expect(answer.body.code).toBe('eventLinkExpired');
});
