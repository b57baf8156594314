import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../src/server/platform/seeded-random.ts';
import { fileForm, ok } from './support/client.ts';
import { anyPhoto } from './support/pictures.ts';
import { run, serve } from './support/program.ts';
import { openSite, startedSite, storage } from './support/site.ts';
import { until } from './support/wait.ts';

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 3);

test(`${ROUNDS} rounds of kill -9 lose no acknowledged change and leave no row without its photo`, {
  timeout: 60_000 + ROUNDS * 15_000,
}, async () => {
  const env = { ...(await storage()).env, RATE_LIMITS: 'off' };
  const site = await startedSite(env);
  const [writer, ...uploaders] = [await site.groom({ hobbies: '0' }), await site.bride(), await site.bride()];
  const pathOf = ({ profileId }) => `/api/profiles/${profileId}`;
  const random = seededRandom(9);
  const acknowledged = { edit: 0, added: new Set(), removed: new Set(), uploads: 0 };
  let server = site;
  onTestFinished(() => server.stop());

  async function edit() {
    for (;;) {
      await ok(writer.patch(pathOf(writer), { hobbies: String(acknowledged.edit + 1) }));
      acknowledged.edit++;
    }
  }
  async function swapPhotos(owner) {
    for (;;) {
      for (const { id } of (await ok(owner.get(pathOf(owner)))).photos.slice(0, -1)) {
        acknowledged.added.delete(id);
        await ok(owner.delete(`${pathOf(owner)}/photos/${id}`));
        acknowledged.removed.add(id);
      }
      acknowledged.added.add((await ok(owner.upload(`${pathOf(owner)}/photos`, await anyPhoto()))).id);
      acknowledged.uploads++;
    }
  }

  for (let round = 0; round < ROUNDS; round++) {
    const uploadsBefore = acknowledged.uploads;
    const working = Promise.allSettled([edit(), ...uploaders.map(swapPhotos)]);
    await until(() => acknowledged.uploads > uploadsBefore);
    await sleep(random.between(0, 300));
    await server.stop('SIGKILL');
    // Only the lost connection may have stopped them.
    for (const { reason } of await working) expect(reason).toBeInstanceOf(TypeError);
    server = await serve({ ...env, PORT: site.port });

    // The edit in flight may have committed too. Each edit has exactly one log entry.
    const edits = Number((await ok(writer.get(pathOf(writer)))).hobbies);
    expect([0, 1]).toContain(edits - acknowledged.edit);
    expect((await ok(site.admin.get('/api/admin/logs?q=hobbies'))).total).toBe(edits);
    acknowledged.edit = edits;

    const photos = (await Promise.all(uploaders.map((owner) => ok(owner.get(pathOf(owner)))))).flatMap(
      (profile) => profile.photos,
    );
    expect(photos.map(({ id }) => id)).toEqual(expect.arrayContaining([...acknowledged.added]));
    expect(photos.filter(({ id }) => acknowledged.removed.has(id))).toEqual([]);
    for (const url of photos.flatMap((photo) => [photo.url, photo.cardUrl])) {
      const { bytes } = await site.admin.get(url);
      await expect(sharp(bytes).raw().toBuffer(), 'a whole picture').resolves.toBeDefined();
    }
  }
  expect((await run(['doctor'], { ...env, PUBLIC_URL: site.url })).output).toMatch(
    /^ok +Database.*\nok +Files/,
  );
  console.log(
    `${ROUNDS} kills, ${acknowledged.edit} edits, ${acknowledged.uploads} uploads, ${acknowledged.removed.size} removals`,
  );
});

test('SIGTERM finishes an upload that is half sent, and then ends', async () => {
  const site = await startedSite((await storage()).env);
  const bride = await site.bride();
  const form = new Response(fileForm('photo', await anyPhoto()));
  const body = Buffer.from(await form.arrayBuffer());
  const headers = {
    cookie: bride.cookie,
    'content-type': form.headers.get('content-type'),
    expect: '100-continue',
  };
  const sending = request(`${site.url}/api/profiles/${bride.profileId}/photos`, { method: 'POST', headers });
  await once(sending, 'continue');
  sending.write(body.subarray(0, 300));

  const stopped = site.stop();
  await until(() =>
    fetch(`${site.url}/api/health`).then(
      ({ ok: isUp }) => !isUp,
      () => true,
    ),
  );
  sending.end(body.subarray(300));
  expect((await once(sending, 'response'))[0].statusCode).toBe(200);
  expect((await stopped).code).toBe(0);
});

test('an SMTP server that does not answer holds up no request', async () => {
  const site = await openSite();
  let answer;
  site.mailbox.stall = new Promise((resolve) => {
    answer = resolve;
  });
  const member = await site.member('paymentUnderReview');
  expect([site.mailbox.mails, (await ok(site.admin.get('/api/admin/overview'))).mails.waiting]).toEqual([
    [],
    4,
  ]);
  answer();
  await site.mailIsSent();
  expect(site.mailbox.to(member.email)).toHaveLength(2);
});
