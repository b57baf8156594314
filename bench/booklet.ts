// A booklet of 1,000 profiles, each with a photo of its own, while someone browses. PROFILES sets another size.

import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readConfig } from '../src/server/config.ts';
import { readSettings } from '../src/server/core/association/queries.ts';
import { addCrowd } from '../src/server/matrimony/demo/crowd.ts';
import { drawPortrait } from '../src/server/matrimony/demo/portrait.ts';
import { photoKey } from '../src/server/matrimony/profiles/photo-files.ts';
import { withServices } from '../src/server/open.ts';
import { ok } from '../test/support/client.ts';
import { photosIn } from '../test/support/pdf.ts';
import { startedSite, storage } from '../test/support/site.ts';
import { whileBrowsing } from './support/meanwhile.ts';

const PROFILES = Number(process.env.PROFILES ?? 1000);

/** Grain makes a photo as heavy as a camera's. Each is cut from another place, so no two are alike. */
async function addPhotos({ files }, names) {
  const raw = { width: 600, height: 750, channels: 3 } as const;
  const grain = {
    create: { ...raw, background: '#888', noise: { type: 'gaussian', mean: 128, sigma: 20 } },
  } as const;
  const whole = await sharp(await drawPortrait('Female', 1))
    .resize(raw.width, raw.height)
    .composite([{ input: grain, blend: 'overlay' }])
    .removeAlpha()
    .raw()
    .toBuffer();
  for (const [at, name] of names.entries()) {
    const card = sharp(whole, { raw }).extract({
      left: at % 100,
      top: Math.floor(at / 100),
      width: 480,
      height: 600,
    });
    await files.put(photoKey(name, 'card'), await card.webp({ quality: 72, effort: 0 }).toBuffer());
  }
}

async function addAgreeingCrowd(services) {
  const albumsOf = (gender) => Array.from({ length: Math.ceil(PROFILES / 2) }, (_, at) => [`${gender}${at}`]);
  const albums = { Male: albumsOf('m'), Female: albumsOf('f') };
  await addPhotos(services, Object.values(albums).flat(2));
  await services.write(async (tx) => {
    await addCrowd(tx, { approved: PROFILES, settings: await readSettings(tx.db), albums });
    for (const { id } of await tx.db.selectFrom('profiles').select('id').execute()) {
      const consent = { profileId: id, detailsAt: tx.now, photoAt: tx.now, contactsAt: tx.now };
      await tx.db.insertInto('printConsents').values(consent).execute();
    }
  });
}

async function makeBooklet(admin) {
  let booklet = await ok(admin.post('/api/admin/booklets'));
  while (booklet.status === 'making') {
    await sleep(50);
    [booklet] = (await ok(admin.get('/api/admin/booklets'))).items;
  }
  return (await admin.get(`/api/admin/booklets/${booklet.id}/booklet.pdf`)).bytes;
}

test('a large booklet', { timeout: 1_800_000 }, async () => {
  const { env } = await storage();
  const site = await startedSite({ ...env, RATE_LIMITS: 'off' });
  await withServices(readConfig(env), addAgreeingCrowd);
  const groom = await site.groom();

  const browse = () => ok(groom.get('/api/profiles'));
  const {
    result: bytes,
    seconds,
    peak,
    summary,
  } = await whileBrowsing(site, browse, () => makeBooklet(site.admin));

  console.log(`${PROFILES} profiles, ${(bytes.length / 2 ** 20).toFixed(0)} MB: ${summary}`);
  expect(new Set(photosIn(bytes).map((photo) => photo.toString('latin1'))).size).toBe(PROFILES);
  expect(seconds).toBeLessThan(0.06 * PROFILES);
  expect(peak).toBeLessThan(512);
});
