import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { quartered, quarters, quartersOf } from '../../../../test/support/pictures.ts';
import { openSite } from '../../../../test/support/site.ts';
import { filesUnder } from '../../../../test/support/storage.ts';

const heic = readFileSync('test/support/files/quarters.heic');

let site;
let member;
let stop;
beforeAll(async () => {
  site = await openSite({ whenDone: (close) => (stop = close) });
  member = await site.member('paymentApproved');
});
afterAll(() => stop());

const upload = (content, options = {}) =>
  member.upload(`/api/profiles/${member.profileId}/photos`, content, options);

/** Both sizes as they are served. The photo is then removed, to make room for the next. */
async function sizesOf(content, options = {}) {
  const photo = await ok(upload(await content, options));
  const sizes = [(await member.get(photo.cardUrl)).bytes, (await member.get(photo.url)).bytes];
  await ok(member.delete(`/api/profiles/${member.profileId}/photos/${photo.id}`));
  return sizes;
}

async function expectColours(sizes, colours = Object.values(quarters)) {
  for (const size of sizes) {
    const differences = (await quartersOf(size))
      .flat()
      .map((value, index) => Math.abs(value - colours.flat()[index]));
    expect(Math.max(...differences)).toBeLessThanOrEqual(8);
  }
}

// How a camera stores an upright picture under each orientation: mirrored or not, then turned.
test.each([
  [1, false, 0],
  [2, true, 0],
  [3, false, 180],
  [4, true, 180],
  [5, true, 270],
  [6, false, 270],
  [7, true, 90],
  [8, false, 90],
])('EXIF orientation %i is upright in every size', async (orientation, isMirrored, angle) => {
  const mirrored = await quartered().flop(isMirrored).png().toBuffer();
  const turned = await sharp(mirrored).rotate(angle).png().toBuffer();
  await expectColours(await sizesOf(sharp(turned).withMetadata({ orientation }).jpeg().toBuffer()));
});

test.each([
  ['HEIC in Display P3', () => heic, 'photo.heic'],
  ['HEIC named .jpg', () => heic, '../../photo.jpg'],
  ['WebP', () => quartered().webp().toBuffer()],
  ['AVIF', () => quartered().avif({ effort: 0 }).toBuffer()],
  ['16-bit PNG', () => quartered().toColourspace('rgb16').png().toBuffer()],
  ['JPEG in Display P3', () => quartered().withIccProfile('p3').jpeg().toBuffer()],
])('%s keeps its colours', async (_, make, name = 'photo') => {
  await expectColours(await sizesOf(make(), { name }));
});

test('CMYK, grey and transparent pictures keep theirs', async () => {
  const flat = (background) => sharp({ create: { width: 80, height: 100, channels: 4, background } });
  await expectColours(
    await sizesOf(flat('#646464').toColourspace('b-w').jpeg().toBuffer()),
    Array(12).fill(100),
  );
  await expectColours(await sizesOf(flat('#00000000').png().toBuffer()), Array(12).fill(255));
});

test('no size keeps a position or any other metadata', async () => {
  const jpeg = await quartered()
    .withExif({ IFD0: { Make: 'Example' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '18/1 31/1 0/1' } })
    .jpeg()
    .toBuffer();
  for (const original of [jpeg, heic]) {
    expect((await sharp(original).metadata()).exif).toBeDefined();
    for (const size of await sizesOf(original)) {
      const { exif, xmp, iptc, icc } = await sharp(size).metadata();
      expect([exif, xmp, iptc, icc]).toEqual([undefined, undefined, undefined, undefined]);
    }
  }
});

test('the card is 4:5 and keeps the top of a tall photo, and the full size fits 1600 px', async () => {
  const [card, full] = await sizesOf(quartered(1000, 3200).jpeg().toBuffer());
  expect(await sharp(card).metadata()).toMatchObject({ width: 480, height: 600, format: 'webp' });
  expect(await sharp(full).metadata()).toMatchObject({ width: 500, height: 1600 });
  await expectColours([card], [quarters.topLeft, quarters.topRight, quarters.topLeft, quarters.topRight]);
});

test.each([
  [1600, 1],
  [1, 1600],
  [60_000, 2],
])('a strip of %i by %i makes an ordinary card', async (width, height) => {
  const strip = sharp({ create: { width, height, channels: 3, background: '#646464' } });
  const [card] = await sizesOf(strip.jpeg().toBuffer());
  expect(await sharp(card).metadata()).toMatchObject({ width: 480, height: 600 });
  await expectColours([card], Array(12).fill(100));
});

test("a panorama's card comes from its middle, so that the search for a face stays small", async () => {
  const busyEnd = await quartered(100, 100).png().toBuffer();
  const panorama = sharp({ create: { width: 1600, height: 100, channels: 3, background: '#646464' } });
  const [card] = await sizesOf(
    panorama
      .composite([{ input: busyEnd, gravity: 'west' }])
      .jpeg()
      .toBuffer(),
  );
  await expectColours([card], Array(12).fill(100));
});

test('a picture that would take too much memory to open is refused with the limit', async () => {
  const png = await quartered().removeAlpha().toColourspace('rgb16').png({ progressive: true }).toBuffer();
  png.writeUInt32BE(12_000, 16);
  png.writeUInt32BE(10_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  const jpeg = await quartered().jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();
  const frame = jpeg.indexOf(Buffer.of(0xff, 0xc2));
  jpeg.writeUInt16BE(10_000, frame + 5);
  jpeg.writeUInt16BE(12_000, frame + 7);

  for (const [content, needed] of [
    [png, 722],
    [jpeg, 687],
  ]) {
    const { status, body } = await upload(content);
    expect([status, body.code]).toEqual([413, 'imageTooHeavy']);
    expect(body.detail).toContain(`${needed} MB of memory to open, and the limit is 400 MB`);
  }
});

test("a camera's JPEG of 108 megapixels is accepted", async () => {
  const photo = sharp({ create: { width: 12_000, height: 9000, channels: 3, background: '#646464' } });
  await expectColours(await sizesOf(photo.jpeg({ optimiseCoding: false }).toBuffer()), Array(12).fill(100));
});

test('what is no photo, or past a limit, is refused by its cause and leaves no file', async () => {
  const jpeg = await quartered().jpeg().toBuffer();
  const huge = await quartered().png().toBuffer();
  huge.writeUInt32BE(11_000, 16);
  huge.writeUInt32BE(11_000, 20);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  const hugeHeic = Buffer.from(heic);
  for (const offset of [8, 12]) hugeHeic.writeUInt32BE(7200, heic.indexOf('ispe') + offset);

  for (const [content, message] of [
    ['', 'not a picture'],
    ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'not a picture'],
    [await quartered().gif().toBuffer(), 'not a picture'],
    [jpeg.subarray(0, jpeg.length / 2), 'damaged'],
    [heic.subarray(0, heic.length - 400), 'damaged'],
    [huge, '120 megapixels'],
    [hugeHeic, '50 megapixels'],
    [Buffer.concat([jpeg, Buffer.alloc(30 * 1024 * 1024)]), '30 MB'],
  ]) {
    expect((await upload(content)).body.detail).toContain(message);
  }
  expect((await upload(jpeg, { field: 'file' })).body.detail).toContain('"photo"');
  expect(filesUnder(join(site.dataDir, 'files'))).toEqual([]);
});

test('a HEIC picture that is shrunk while it is decoded keeps its colours', async () => {
  await ok(site.admin.upload('/api/admin/settings/logo', heic, { method: 'PUT', field: 'image' }));
  await expectColours([(await site.guest().get('/api/association/logo')).bytes]);
});
