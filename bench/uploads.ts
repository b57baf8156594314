// Twenty large photos at once, while someone browses. PHOTOS names more files to try, with commas between.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { fileForm, ok } from '../test/support/client.ts';
import { startedSite, storage } from '../test/support/site.ts';
import { grainy } from './support/grainy.ts';
import { whileBrowsing } from './support/meanwhile.ts';

const UPLOADS = 20;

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

test.each(photos)('%s', { timeout: 900_000 }, async (name, make) => {
  const photo = await make();
  const site = await startedSite((await storage()).env);
  const groom = await site.groom();
  const brides = [];
  for (let count = 0; count < UPLOADS; count++) brides.push(await site.bride());

  async function browse() {
    const { items } = await ok(groom.get('/api/profiles'));
    await ok(groom.get(items[0].photo));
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
  const { result, summary } = await whileBrowsing(site, browse, () => Promise.all(brides.map(upload)));

  expect(result).toEqual(Array(UPLOADS).fill(200));
  console.log(`${name}, ${(photo.length / 2 ** 20).toFixed(1)} MB: ${summary}`);
});
