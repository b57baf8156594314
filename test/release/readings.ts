import { expect } from 'vitest';
import { contract } from '../../src/shared/platform/api.ts';
import { DRAWN, ENDINGS, SOURCES, UNRECORDED } from './read-routes.ts';

/** Every later test run repeats each reading, so a route keeps only its fullest few. */
const MOST_FOR_A_ROUTE = 4;

const camelCase = (word) => word.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** Lists come first and files last, since one answer holds the ids that the next needs. */
function readRoutes() {
  const turnOf = ([key, { produces }]) => (produces ? 2 : Number(key.includes('{')));
  return Object.entries(contract)
    .filter(([key]) => key.startsWith('GET '))
    .sort((one, other) => turnOf(one) - turnOf(other))
    .map(([key]) => key.slice('GET /api/'.length))
    .filter((route) => !UNRECORDED.includes(route));
}

/** The route with each placeholder filled in, by those of its values that `pick` keeps. */
function pathsOf(route, rows, pick) {
  const [found, word, name] = route.match(/([\w-]+)\/\{(\w+)\}/) ?? [];
  if (!found) return [route];
  const [table, column = 'id'] = (SOURCES[name] ?? SOURCES[word] ?? camelCase(word)).split('.');
  const values = pick(rows[table].flatMap((row) => JSON.parse(row)[column] ?? []));
  return values.flatMap((value) => pathsOf(route.replace(`{${name}}`, value), rows, pick));
}

/** The first few of the paths that answer the client. */
async function readSome(client, paths, most) {
  const found = [];
  for (const path of paths) {
    const { status, text, body } = await client.get(path);
    expect(status, path).toBeLessThan(500);
    if (status === 200) found.push({ client, path, text, isJson: body !== undefined });
    if (found.length === most) break;
  }
  return found;
}

/** What one person can read. The admin tries any id, and the others the first two that they have been shown. */
async function explore(client, isAdmin, rows) {
  const readings = [];
  let shown = '';
  const byPlace = (one, other) => shown.indexOf(one) - shown.indexOf(other);
  const firstShown = (ids) =>
    ids
      .filter((id) => shown.includes(id))
      .sort(byPlace)
      .slice(0, 2);
  for (const route of readRoutes()) {
    const isDrawn = DRAWN.test(`/api/${route}`);
    if (!isAdmin && (isDrawn || route.startsWith('admin/'))) continue;
    // A photo's full size would bear a watermark.
    const filled = pathsOf(route.replace('{size}', 'card'), rows, isAdmin ? (ids) => ids : firstShown);
    for (const ending of ENDINGS[route] ?? ['']) {
      const paths = filled.map((path) => `/api/${path}${ending}`);
      for (const reading of await readSome(client, paths, isDrawn ? 1 : 10)) {
        readings.push({ ...reading, route, group: route + ending });
        if (reading.isJson) shown += reading.text;
      }
    }
  }
  return readings;
}

/** Chooses who reads which address, so that every read route is recorded. The first of the people is the admin. */
export async function chooseReadings(people, rows) {
  const all = [];
  for (const client of people) all.push(...(await explore(client, client === people[0], rows)));
  const unread = readRoutes().filter((route) => !all.some((reading) => reading.route === route));
  expect(unread, 'routes that nobody could read').toEqual([]);

  const kept = [];
  for (const reading of all.toSorted((one, other) => other.text.length - one.text.length)) {
    const others = kept.filter(({ group }) => group === reading.group);
    if (others.length < MOST_FOR_A_ROUTE && others.every(({ text }) => text !== reading.text))
      kept.push(reading);
  }
  return all.filter((reading) => kept.includes(reading));
}
