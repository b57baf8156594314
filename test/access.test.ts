// Who gets past each route's guard. Each feature's access.rows.ts exports:
//   access    for each route, [who is let in, their status, { body, turn }], for a request that changes nothing that matters.
//             The status may be given for each person, and the body may be a function of the people.
//             A route that uses its subject up has a `turn`, and runs after those with a lower one or none.
//   prepare   optional. It takes the people, and gives what to put in addresses, as `{ 'reports/{id}': id }`.
//             Any other placeholder gets the id of the owner's account.

import { afterAll, beforeAll, expect, test } from 'vitest';
import { contract } from '../src/shared/platform/api.ts';
import { everyone } from './support/access.ts';
import { fileForm, ok } from './support/client.ts';
import { openSite } from './support/site.ts';

const features = Object.values(import.meta.glob('../src/server/**/access.rows.ts', { eager: true }));
const turnOf = ([, [, , options]]) => options?.turn ?? 0;
const rows = features
  .flatMap(({ access }) => Object.entries(access))
  .sort((one, other) => turnOf(one) - turnOf(other));
const table = Object.fromEntries(rows);

let site;
let people;
let stop;
const ids = {};

beforeAll(async () => {
  site = await openSite({ whenDone: (close) => (stop = close) });
  people = {
    guest: site.guest(),
    incoming: await site.incoming(),
    member: await site.member(),
    treasurer: await site.treasurer(),
    secretary: await site.withRoles(['secretary']),
    secretaryAndTreasurer: await site.withRoles(['secretary', 'treasurer']),
    collector: await site.withRoles(['collector']),
    convenor: await site.withRoles(['convenor']),
    suspended: await site.member('suspended', { gender: 'Male' }),
    peer: await site.bride(),
    match: await site.groom(),
    owner: await site.bride(),
    admin: site.admin,
  };
  people.owner.number = (await ok(people.owner.get(`/api/profiles/${people.owner.profileId}`))).number;
  for (const { prepare } of features) Object.assign(ids, await prepare?.(people));
});
afterAll(() => stop());

function addressOf(path) {
  return path
    .split('/')
    .map((part, index, parts) =>
      part.startsWith('{') ? (ids[`${parts[index - 1]}/${part}`] ?? people.owner.id) : part,
    )
    .join('/');
}

test('the table, the contract, the server and OpenAPI name the same routes', async () => {
  const { paths } = await ok(people.guest.get('/api/openapi.json'));
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(Object.keys(table).sort()).toEqual(Object.keys(contract).sort());
  expect(documented.sort()).toEqual(Object.keys(contract).sort());

  const served = [...site.server.app.printRoutes().matchAll(/\(([A-Z, ]+)\)/g)].flatMap((match) =>
    match[1].split(', '),
  );
  // The one route outside the contract serves the browser's scripts.
  expect(served.filter((method) => method !== 'HEAD')).toHaveLength(Object.keys(contract).length + 1);
});

test('the routes that need a permission are those under /api/admin/', async () => {
  const { paths } = await ok(people.guest.get('/api/openapi.json'));
  for (const [path, methods] of Object.entries(paths)) {
    const isAdmins = path.startsWith('/api/admin/');
    for (const route of Object.values(methods))
      expect([route['x-access'] === 'admin', 'x-permission' in route], path).toEqual([isAdmins, isAdmins]);
  }
});

test('a change from another site is refused on every route, even for an admin', async () => {
  for (const [method, path] of Object.keys(table).map((key) => key.split(' '))) {
    if (method === 'GET') continue;
    for (const headers of [
      { origin: 'https://other.example' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site' },
    ]) {
      expect((await site.admin.send(method, addressOf(path), {}, headers)).body.code, path).toBe('crossSite');
    }
  }
  expect((await site.admin.send('PATCH', '/api/admin/settings', {}, { origin: site.url })).status).toBe(204);
});

test.each(rows)('%s', async (key, [allowed, status, { body: given = {} } = {}]) => {
  const [method, path] = key.split(' ');
  const { upload, body } = contract[key];
  // A table would be read in a process of its own, so none is sent.
  const form = () => fileForm(upload === 'file' ? 'other' : upload, 'no picture');
  const json = typeof given === 'function' ? given(people) : given;
  const call = (role) => people[role].send(method, addressOf(path), upload ? form() : body && json);

  for (const role of everyone.filter((role) => !allowed.includes(role))) {
    const refusal = await call(role);
    expect(role === 'guest' ? [401] : [403, 404], role).toContain(refusal.status);
    expect(refusal.headers.get('content-type')).toContain('application/problem+json');
  }
  for (const role of allowed) {
    const answer = await call(role);
    expect(answer.status, role).toBe(status[role] ?? status);
    if (['treasurer', 'collector', 'secretary', 'secretaryAndTreasurer'].includes(role))
      expect(answer.text).not.toMatch(/Kavya|Arjun|Nashik/);
  }
});
