import { expect, test } from 'vitest';
import { Client, ok } from '../support/client.ts';
import { addEvent } from '../support/events.ts';
import { foundAssociation } from '../support/people.ts';
import { started, storage } from '../support/site.ts';

test('replies at once through two processes never overbook', async () => {
  const { env } = await storage();
  const folders = [(await storage('')).dataDir, (await storage('')).dataDir];
  const servers = await Promise.all(folders.map((DATA_DIR) => started({ ...env, DATA_DIR })));
  const site = await foundAssociation(servers[0].url, await servers[0].setupLink());
  const id = await addEvent(site, { capacity: 7 });
  const members = await Promise.all(Array.from({ length: 8 }, () => site.member()));
  const replies = members.flatMap(({ cookie }) =>
    servers.map(({ url }) =>
      new Client(url, { cookie }).send('PUT', `/api/calendar/events/${id}/reply`, { adults: 2 }),
    ),
  );
  await Promise.all(replies.map(ok));
  expect(await ok(site.admin.get(`/api/admin/calendar/events/${id}`))).toMatchObject({
    going: 6,
    waiting: 10,
  });
});
