import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/client.ts';
import { anyPhoto } from '../support/pictures.ts';
import { run } from '../support/program.ts';
import { startedSite, storage } from '../support/site.ts';
import { filesUnder } from '../support/storage.ts';
import { freePort } from '../support/wait.ts';
import { postgres, sharedStorage, shell } from './servers.ts';

test('a full disk gives a clear error and loses nothing, and freeing it is enough', async () => {
  const { env, dataDir } = await storage('');
  await shell('mount', ['-t', 'tmpfs', '-o', 'size=24m', 'tmpfs', dataDir]);
  onTestFinished(() => shell('umount', [dataDir]));
  const site = await startedSite(env);
  const [groom, bride] = [await site.groom(), await site.bride()];
  const path = `/api/profiles/${bride.profileId}`;
  // An erasure empties the write-ahead log, so that the next write needs new space.
  await ok(site.admin.delete(`/api/admin/accounts/${(await site.incoming()).id}`));
  const filler = join(dataDir, 'filler');
  expect(() => writeFileSync(filler, Buffer.alloc(25 * 1024 * 1024))).toThrow('ENOSPC');

  const photo = await anyPhoto();
  for (const refused of [
    await bride.patch(path, { job: 'Potter' }),
    await bride.upload(`${path}/photos`, photo),
  ]) {
    expect(refused.body).toMatchObject({ status: 507, detail: expect.stringContaining('disk is full') });
  }
  expect(await ok(groom.get(path))).toMatchObject({ job: 'Teacher', photos: [bride.photo] });
  expect(await ok(groom.get(path))).not.toHaveProperty('phone');
  expect((await groom.get(bride.photo.url)).status).toBe(200);
  expect(await run(['backup', join(dataDir, 'backup.tar.gz')], env)).toEqual({
    code: 1,
    output: expect.stringContaining('no space left'),
  });
  expect(filesUnder(dataDir).filter((file) => /partial|upload-|backup\./.test(file))).toEqual([]);
  expect((await run(['backup', join((await storage('')).dataDir, 'elsewhere.tar.gz')], env)).code).toBe(0);

  rmSync(filler);
  await ok(bride.patch(path, { job: 'Potter' }));
  await ok(bride.upload(`${path}/photos`, photo));
});

test('while PostgreSQL restarts requests get a clear error, and then all works again, live updates too', async () => {
  const site = await startedSite(await sharedStorage());
  const [bride, waiting] = [await site.bride({ hobbies: '0' }), await site.incoming()];
  const path = `/api/profiles/${bride.profileId}`;
  let edits = 0;
  async function editUntilRefused() {
    for (;;) {
      const { status, body } = await bride.patch(path, { hobbies: String(edits + 1) });
      if (status !== 200) return body;
      edits++;
    }
  }
  try {
    const [refusal] = await Promise.all([editUntilRefused(), postgres('halt')]);
    for (const problem of [
      refusal,
      (await bride.get('/api/health')).body,
      (await site.guest().logIn('asha')).body,
    ]) {
      expect(problem).toMatchObject({ status: 503, code: 'unavailable' });
    }
  } finally {
    await postgres('resume');
  }

  expect([0, 1]).toContain(Number((await ok(bride.get(path))).hobbies) - edits);
  let stream = await waiting.listen();
  onTestFinished(() => stream.close());
  await ok(site.admin.post(`/api/admin/accounts/${waiting.id}/approve`));
  // Like a browser, connect again when the server ends the stream because it may have missed something.
  async function hearsOfChanges() {
    if (stream.hasEnded) stream = await waiting.listen();
    await ok(site.admin.patch('/api/admin/settings', { mission: String(++edits) }));
    return stream.topics();
  }
  await expect.poll(hearsOfChanges).toContain('association');
});

/** A relay in front of the S3 server, which the test can cut. */
async function relayTo(url) {
  const [target, port, sockets] = [new URL(url), await freePort(), new Set()];
  const server = createServer((incoming) => {
    const outgoing = connect(Number(target.port), '127.0.0.1');
    for (const socket of [incoming, outgoing]) sockets.add(socket.on('error', () => {}));
    incoming.pipe(outgoing).pipe(incoming);
  });
  const relay = {
    url: `http://127.0.0.1:${port}${target.pathname}`,
    open: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    cut() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  await relay.open();
  onTestFinished(relay.cut);
  return relay;
}

test('while S3 is down photos get a clear error and the rest works, and then photos do too', async () => {
  const env = await sharedStorage();
  const relay = await relayTo(env.S3_URL);
  const site = await startedSite({ ...env, S3_URL: relay.url });
  const [groom, bride] = [await site.groom(), await site.bride()];
  const path = `/api/profiles/${bride.profileId}`;

  relay.cut();
  for (const refused of [
    await groom.get(bride.photo.url),
    await bride.upload(`${path}/photos`, await anyPhoto()),
  ]) {
    expect(refused.body).toMatchObject({ status: 503, code: 'unavailable' });
  }
  expect((await ok(groom.get(path))).photos).toHaveLength(1);
  await ok(groom.put(`/api/shortlist/${bride.profileId}`));

  await relay.open();
  expect((await groom.get((await ok(bride.upload(`${path}/photos`, await anyPhoto()))).url)).status).toBe(
    200,
  );
});
