import { setTimeout } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';
import { openDatabase } from '../../platform/db/open.ts';

test('a profile opens while an import holds the write lock, and a stop waits to record the view', async () => {
  const site = await openSite();
  const [groom, bride] = [await site.groom(), await site.bride()];
  const other = await openDatabase(site.services.config, pino({ enabled: false }));
  let [began, finish] = [];
  const begun = new Promise((resolve) => {
    began = resolve;
  });
  const importing = other.transact(() => {
    began();
    return new Promise((resolve) => {
      finish = resolve;
    });
  });
  await begun;

  await ok(groom.get(`/api/profiles/${bride.profileId}`));
  await ok(groom.get(`/api/profiles/${bride.profileId}/biodata.pdf`));
  const restarting = site.restart();
  await setTimeout(300);
  finish();
  await Promise.all([importing, restarting]);
  await other.close();

  const { items } = await ok(bride.get('/api/contact-views'));
  expect(items.map(({ profile }) => profile.id)).toEqual([groom.profileId]);
});
