import pino from 'pino';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { released, releasedStorage } from '../../../../test/release/fixtures.ts';
import { Client, ok } from '../../../../test/support/client.ts';
import { itemsOf, passDays } from '../../../../test/support/matchmaking.ts';
import { freePort } from '../../../../test/support/wait.ts';
import { readConfig } from '../../config.ts';
import { startServer } from '../../main.ts';
import { openInstallation } from '../../open.ts';
import { openDatabase } from '../../platform/db/open.ts';

afterEach(() => vi.useRealTimers());

test("the release's gotras, places, blocks, kept addresses and pauses follow the present rules", async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(released.madeAt), shouldAdvanceTime: true });
  const [{ env }, port, logger] = [await releasedStorage(), await freePort(), pino({ enabled: false })];
  const url = `http://127.0.0.1:${port}`;
  const config = readConfig({ ...env, PORT: String(port), PUBLIC_URL: url, SMTP_URL: '' });

  const old = await openDatabase(config, logger);
  const [groom, bride, rohan, hetal, blocked] = await Promise.all(
    ['Arjun Mehta', 'काव्या जोशी', 'Rohan Shah', 'Hetal Shah', 'Vikram Rao'].map((name) =>
      old.db
        .selectFrom('profiles')
        .innerJoin('accounts', 'accounts.id', 'accountId')
        .select(['profiles.id', 'accountId', 'email', 'details'])
        .where('profiles.name', '=', name)
        .executeTakeFirstOrThrow(),
    ),
  );
  const change = ({ id }, columns) =>
    old.db.updateTable('profiles').set(columns).where('id', '=', id).execute();
  await change(bride, {
    contactAudience: 'subscribers',
    details: JSON.stringify({
      ...JSON.parse(bride.details),
      gotra: 'Bharadwaja Rishi',
      location: 'Mangalore',
    }),
  });
  await change(groom, { preferences: JSON.stringify({ place: 'Mangaluru' }) });
  await change(hetal, { availability: 'paused' });
  await old.db.updateTable('interests').set({ status: 'ended' }).where('status', '=', 'accepted').execute();
  await old.db
    .updateTable('accounts')
    .set({ familyId: rohan.accountId })
    .where('id', 'in', [rohan.accountId, blocked.accountId])
    .execute();
  const { settings } = await old.db.selectFrom('association').selectAll().executeTakeFirstOrThrow();
  await old.db
    .updateTable('association')
    .set({ settings: JSON.stringify({ ...JSON.parse(settings), gotraRule: 'own' }) })
    .execute();
  await old.close();

  const server = await startServer(await openInstallation(config, logger));
  onTestFinished(() => server.stop());
  const [his, hers, parents] = [groom, bride, rohan].map(({ email }) =>
    Object.assign(new Client(url), { email }),
  );
  await passDays(40, his, hers, parents);

  expect(await ok(his.get(`/api/profiles/${bride.id}`))).not.toHaveProperty('residingAddress');
  expect(await ok(hers.get(`/api/profiles/${groom.id}/match`))).toMatchObject({
    gotra: 'clash',
    theirs: { results: [{ name: 'place', result: 'met' }] },
  });
  expect(await itemsOf(hers, '/api/profiles?place=Dilli')).toMatchObject([{ id: groom.id }]);
  expect((await parents.get(`/api/profiles/${bride.id}?as=${rohan.id}`)).status).toBe(404);
  await ok(parents.put(`/api/profiles/${hetal.id}/availability`, { availability: 'open' }));
  expect(await itemsOf(his, '/api/interests')).toMatchObject([{ status: 'pending' }]);
});
