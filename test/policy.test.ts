// Families play a few set stories and then act at random, and after each batch everyone looks everywhere. RUNS is the number of batches.

import { expect, test } from 'vitest';
import { newId } from '../src/server/platform/ids.ts';
import { seededRandom } from '../src/server/platform/seeded-random.ts';
import { actions } from './policy/actions.ts';
import { inspectDrafts } from './policy/convenor.ts';
import { addFamily } from './policy/families.ts';
import { inspectEvents, inspectMail, inspectRoutes, listen } from './policy/inspect.ts';
import { Markers } from './policy/markers.ts';
import { followEntries, goOnWithMeet, openMeet, stateOfMeet } from './policy/meet.ts';
import { Model } from './policy/model.ts';
import { inspectProjector } from './policy/projector.ts';
import { pickStrangers, stories } from './policy/stories.ts';
import { ok } from './support/client.ts';
import { openSite } from './support/site.ts';

const SEED = Number(process.env.SEED ?? 2026);
const RUNS = Number(process.env.RUNS ?? 2);
const ACTIONS_IN_BATCH = 45;
/** Handovers and refusals add up until nobody can approach anybody, so a long run starts afresh. */
const BATCHES_ON_SITE = 4;

/** A run that never got as far as one of these would pass without having tested it. */
const MUST_REACH = [
  'project a photo',
  'prepare',
  'confirm',
  'agree',
  'share with the candidate',
  'share with a parent',
  'act as owner',
  'act as partner',
  'block as partner',
  'end a sharing',
  'suggest',
  'suggest across a block',
  'follow the stage',
];

const weighted = Object.entries(actions).flatMap(([name, [weight]]) => Array(weight).fill(name));

async function openWorld(seed) {
  const site = await openSite({ env: { RATE_LIMITS: 'off', SMTP_URL: '' } });
  const world = {
    site,
    model: new Model(),
    markers: new Markers(),
    random: seededRandom(seed),
    owed: [],
    reached: new Set(),
  };
  const id = newId();
  await ok(site.admin.post('/api/admin/questions', { id, label: 'Village' }));
  world.question = `question_${id}`;
  await ok(site.admin.patch('/api/admin/settings', { interestsPerWeek: 500, gunaMilan: true }));
  for (const genders of [
    ['Male', 'Female'],
    ['Female', 'Female'],
    ['Male'],
    ['Male'],
    ['Male'],
    ['Female'],
    [],
  ])
    await addFamily(world, genders);
  await openMeet(world);
  await goOnWithMeet(world);
  // Only now, since delivering the mail of all those approvals would take longer than the test.
  await site.restart({ SMTP_URL: site.mailbox.url });
  return world;
}

async function act(world, name, step = actions[name][1]) {
  await listen(world);
  const meetBefore = stateOfMeet(world);
  const outcome = await step(world);
  followEntries(world);
  const { news = [], parts = [] } = outcome ?? {};
  const concerns = [...(outcome?.concerns ?? []), ...parts].flatMap((one) => world.model.withCoManagers(one));
  // A later act may rightly take back news that has not been read.
  world.owed = world.owed.filter(({ from, to }) => !concerns.includes(from) && !concerns.includes(to));
  for (const item of news) for (const list of [item.to.mailed, item.to.notices]) list.push(item);
  world.owed.push(...news.filter(({ isOwed }) => isOwed));
  await inspectEvents(world, name, { changesMeet: stateOfMeet(world) !== meetBefore, ...outcome });
}

const seeds = Array.from({ length: Math.ceil(RUNS / BATCHES_ON_SITE) }, (_, index) => SEED + index);

test.each(seeds)('everyone sees what the model allows, and no more: seed %i', async (seed) => {
  const world = await openWorld(seed);
  for (const [name, stepsFor] of Object.entries(stories))
    for (const step of stepsFor(...pickStrangers(world), world)) await act(world, name, step);
  await act(world, 'the meet', goOnWithMeet);
  await inspectRoutes(world);
  await inspectDrafts(world);
  await inspectProjector(world);
  for (let batch = 0; batch < Math.min(RUNS, BATCHES_ON_SITE); batch++) {
    for (let count = 0; count < ACTIONS_IN_BATCH; count++) await act(world, world.random.pick(weighted));
    await act(world, 'the meet', goOnWithMeet);
    await inspectRoutes(world);
    await inspectDrafts(world);
    await inspectProjector(world);
    await inspectEvents(world, 'looking');
  }
  await inspectMail(world);
  expect(
    MUST_REACH.filter((name) => !world.reached.has(name)),
    'never reached',
  ).toEqual([]);
});
