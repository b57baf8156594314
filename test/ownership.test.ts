import { expect, test } from 'vitest';
import { hasDeclaredPrefix } from '../src/server/platform/files/in-use.ts';
import { fillDemo } from '../src/server/upkeep/demo/fill.ts';
import { emptySite } from './support/site.ts';

const PLATFORM_TABLES = 'counters looseFiles jobs throttles logEntries notices mails migrations'.split(' ');

test('every table has exactly one owner', async () => {
  const { db, features } = (await emptySite()).services;
  const owned = [...PLATFORM_TABLES, ...features.flatMap(({ tables }) => tables)];
  expect(owned.sort()).toEqual((await db.introspection.getTables()).map(({ name }) => name).sort());
});

test('every file of the demo has a prefix that exactly one feature declares', async () => {
  const { services } = await emptySite({ SMTP_URL: '' });
  await fillDemo(services, 2);
  const keys = [];
  for await (const key of services.files.keys()) keys.push(key);
  expect(keys).not.toEqual([]);
  expect(keys.filter((key) => !hasDeclaredPrefix(services, key))).toEqual([]);
  const prefixes = services.features.flatMap(({ files = [] }) => [
    ...new Set(files.map(({ prefix }) => prefix)),
  ]);
  expect(prefixes).toEqual([...new Set(prefixes)]);
});
