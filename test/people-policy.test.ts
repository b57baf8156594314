// Households act at random, and after each batch everyone looks everywhere. RUNS is the number of batches.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../src/server/platform/seeded-random.ts';
import { actions, addPhoto, addRelative, birth, choose, moveIn } from './people-policy/actions.ts';
import { GATE_ROUTES, inspectGate } from './people-policy/gate.ts';
import {
  inspectBook,
  inspectCommittee,
  inspectMembers,
  inspectOtherRoles,
  inspectOutsiders,
  inspectRegisterSearch,
} from './people-policy/inspect.ts';
import { Model } from './people-policy/model.ts';
import { addMember, inventHome, settle } from './people-policy/people.ts';
import { routes } from './people-policy/routes.ts';
import { Markers } from './policy/markers.ts';
import { ok } from './support/client.ts';
import { openSite } from './support/site.ts';

const SEED = Number(process.env.SEED ?? 2026);
const RUNS = Number(process.env.RUNS ?? 3);
const ACTIONS_IN_BATCH = 30;
/** Deaths and erasures add up, so a long run starts afresh. */
const BATCHES_ON_SITE = 3;

const modules = import.meta.glob('../src/shared/community/*/contract.ts', { eager: true });
const communityRoutes = Object.values(modules)
  .flatMap(Object.entries)
  .filter(([name]) => name.endsWith('Contract'))
  .flatMap(([, contract]) => Object.entries(contract));
const answering = communityRoutes.filter(([, { response, produces }]) => response || produces);
const guarded = [
  ...answering.filter(([, { access }]) => access === 'admin').map(([key]) => key),
  'POST /api/admin/exports/members',
];

/** These answer with the id of what the caller has just added, and with the state of a link. */
const namingNobody = ['POST /api/family/people', 'POST /api/join-requests/check'];

/** These read nothing of the register. appeals.test.ts checks that a donor is named only by choice. */
const BESIDE_REGISTER =
  /^\w+ \/api\/((my-|public-)?announcement(s|-files)|calendar|funds|appeals|appeal-claims)(\/|$)/;

const weighted = Object.entries(actions).flatMap(([name, [weight]]) => Array(weight).fill(name));

async function openWorld(seed) {
  const site = await openSite({ env: { RATE_LIMITS: 'off', SMTP_URL: '' } });
  const { admin } = site;
  await ok(admin.patch('/api/admin/settings', { hasDirectory: true, phonesPerDay: 500 }));
  const world = {
    ...{
      site,
      model: new Model(),
      markers: new Markers(),
      random: seededRandom(seed),
      birthdays: 0,
      accountContacts: [],
    },
    adminsPersonId: (await ok(admin.get('/api/family'))).me.id,
    noteField: (await ok(admin.post('/api/admin/register/fields', { label: 'Note', kind: 'text' }))).id,
    outsiders: [
      { label: 'a guest', client: site.guest(), refusal: 401 },
      { label: 'a registrant', client: await site.incoming(), refusal: 403 },
    ],
  };
  for (const role of ['treasurer', 'convenor', undefined, undefined]) {
    const [head, home] = [await addMember(world, role), inventHome(world)];
    await ok(head.client.post('/api/family', home));
    settle(head, home);
    await moveIn(world, await addMember(world), head);
    for (const add of [addRelative, addRelative, birth]) await add(world, head);
  }
  await addMember(world);
  for (const person of world.model.people) {
    if (world.random.chance(0.5)) await addPhoto(world, person);
    if (world.random.chance(0.85)) await choose(world, person);
  }
  return world;
}

async function act(world, name) {
  const [, suits, step] = actions[name];
  const person = world.random.pick(world.model.people.filter(suits));
  return person && step(world, person);
}

const seeds = Array.from({ length: Math.ceil(RUNS / BATCHES_ON_SITE) }, (_, index) => SEED + index);

test.each(seeds)('everyone sees of a person what the model allows, and no more: seed %i', async (seed) => {
  const world = await openWorld(seed);
  const untried = new Set(Object.keys(actions));
  for (let batch = 0; batch < Math.min(RUNS, BATCHES_ON_SITE); batch++) {
    const chosen = Array.from({ length: ACTIONS_IN_BATCH }, () => world.random.pick(weighted));
    for (const name of [...chosen, ...untried]) if (await act(world, name)) untried.delete(name);
    await inspectMembers(world);
    await inspectBook(world);
    await inspectRegisterSearch(world);
  }
  await inspectOutsiders(world, guarded);
  await inspectOtherRoles(world);
  await inspectCommittee(world);
  await inspectGate(world);
  expect([...untried], 'actions that never happened').toEqual([]);
});

test('every community route that answers someone outside the committee is looked at', () => {
  const open = answering.filter(([, { access }]) => access !== 'admin').map(([key]) => key);
  expect(open).toContain('GET /api/directory');
  expect(
    open.filter(
      (key) =>
        !(key in routes) &&
        !namingNobody.includes(key) &&
        !BESIDE_REGISTER.test(key) &&
        !GATE_ROUTES.test(key),
    ),
  ).toEqual([]);
});

test('a query under community/ that goes round the policy selects no personal detail', () => {
  const details =
    /selectAll|\.select\([^)]*\b(name|birthName|birthDate|phone|email|occupation|photoId|address)\b/;
  const queries = readdirSync('src/server/community', { recursive: true })
    .filter((path) => /(?<!\.test|\.rows|demo|migrations)\.ts$/.test(path))
    .flatMap((path) => {
      const source = readFileSync(`src/server/community/${path}`, 'utf8');
      return [...source.matchAll(/(selectFrom|Join)\('(people|households)\b[^;]*/g)].map(([query]) => ({
        path,
        query,
      }));
    });
  expect(queries).not.toEqual([]);
  expect(queries.filter(({ query }) => details.test(query))).toEqual([]);
});
