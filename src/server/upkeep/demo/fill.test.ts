import { expect, test } from 'vitest';
import { Client, ok, PASSWORD } from '../../../../test/support/client.ts';
import { emptySite } from '../../../../test/support/site.ts';
import { demoParts, fillDemo, setDemoPassword } from './fill.ts';

test('the demo does not depend on the order of the features, and has a log-in for each role', async () => {
  const { url, services } = await emptySite({ SMTP_URL: '' });
  await fillDemo({ ...services, features: services.features.toReversed() }, 20);
  const logIns = await setDemoPassword(services, PASSWORD);
  expect(new Set(logIns.map(({ serial }) => serial)).size).toBe(logIns.length);

  const person = new Client(url);
  for (const role of ['secretary', 'treasurer', 'collector', 'convenor', 'admin']) {
    await ok(person.logIn(`${role}@example.org`));
    expect((await ok(person.get('/api/session'))).account.roles).toEqual([role]);
  }
  expect(await ok(person.get('/api/admin/overview'))).toMatchObject({
    profiles: { total: 20 },
    reports: { waiting: 1 },
    couples: { married: 1 },
  });
});

test('a part that comes after one that does not exist is named', () => {
  expect(() => demoParts([{ demo: { name: 'dues', after: ['households'] } }])).toThrow(
    'dues comes after households, which is not one of: dues',
  );
});
