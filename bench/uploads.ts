// Twenty large photos at once, while someone browses. PHOTOS names more files to try, with commas between.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fileForm, ok } from '../test/support/client.ts';
import { startedSite, storage } from '../test/support/site.ts';

const UPLOADS = 20;

/** Grain makes a picture as heavy as a camera's. */
function grainy(width, height, sigma) {
  return sharp({
    create: { width, height, channels: 3, background: '#888', noise: { type: 'gaussian', mean: 128, sigma } },
    limitInputPixels: false,
  });
}

const given = (process.env.PHOTOS ?? '').split(',').filter(Boolean);
const photos = [
  ['48 MP JPEG', () => grainy(8000, 6000, 22).jpeg({ quality: 90 }).toBuffer()],
  ['108 MP JPEG', () => grainy(12_000, 9000, 10).jpeg({ quality: 84 }).toBuffer()],
  [
    '108 MP progressive JPEG',
    () => grainy(12_000, 9000, 10).jpeg({ quality: 84, progressive: true }).toBuffer(),
  ],
  ...given.map((path) => [path, () => readFileSync(path)]),
];

/** Resident megabytes of a process and its children, on Linux. */
function megabytesOf(pid) {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
    const children = readdirSync('/proc').filter((other) => parentOf(other) === pid);
    return children.reduce((sum, child) => sum + megabytesOf(Number(child)), own);
  } catch {
    return 0;
  }
}

function parentOf(pid) {
  try {
    return Number(
      readFileSync(`/proc/${Number(pid)}/stat`, 'utf8')
        .split(') ')[1]
        .split(' ')[1],
    );
  } catch {
    return undefined;
  }
}

test.each(photos)('%s', { timeout: 900_000 }, async (name, make) => {
  const photo = await make();
  const site = await startedSite((await storage()).env);
  const groom = await site.groom();
  const brides = [];
  for (let count = 0; count < UPLOADS; count++) brides.push(await site.bride());

  let [isDone, peak] = [false, 0];
  const waits = [];
  async function browse() {
    while (!isDone) {
      const start = performance.now();
      const { items } = await ok(groom.get('/api/profiles'));
      await ok(groom.get(items[0].photo));
      waits.push(performance.now() - start);
      peak = Math.max(peak, megabytesOf(site.child.pid));
      await sleep(25);
    }
  }
  // One encoded body for all, so that this process is not busy copying while it times the server.
  const form = new Response(fileForm('photo', photo));
  const body = Buffer.from(await form.arrayBuffer());
  async function upload({ cookie, profileId }) {
    const headers = { cookie, 'content-type': form.headers.get('content-type') };
    const sending = request(`${site.url}/api/profiles/${profileId}/photos`, { method: 'POST', headers }).end(
      body,
    );
    return (await once(sending, 'response'))[0].resume().statusCode;
  }
  const browsing = browse();
  const start = performance.now();
  const answers = await Promise.all(brides.map(upload));
  isDone = true;
  await browsing;

  expect(answers).toEqual(Array(UPLOADS).fill(200));
  waits.sort((one, other) => one - other);
  const at = (share) => Math.round(waits[Math.floor((waits.length - 1) * share)]);
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  console.log(
    `${name}, ${(photo.length / 2 ** 20).toFixed(1)} MB: ${seconds} s in all, peak ${Math.round(peak)} MB; browsing ${at(0.5)} ms median, ${at(0.99)} ms p99, ${at(1)} ms worst`,
  );
});
