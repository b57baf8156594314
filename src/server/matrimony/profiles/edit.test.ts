import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { anyPhoto, quartered, quarters, quartersOf } from '../../../../test/support/pictures.ts';
import { openSite } from '../../../../test/support/site.ts';
import { filesUnder } from '../../../../test/support/storage.ts';
import { fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { sweepJob } from '../../upkeep/erasure/jobs.ts';

const pathOf = ({ profileId }) => `/api/profiles/${profileId}`;
const idsOf = ({ photos }) => photos.map(({ id }) => id);
const pending = async (member, content = undefined) =>
  (await ok(member.upload(`${pathOf(member)}/photos/pending`, content ?? (await anyPhoto())))).id;

async function expectTopLeft(member, url, colour) {
  const [found] = await quartersOf((await member.get(url)).bytes);
  for (const [index, value] of found.entries()) expect(value).toBeCloseTo(colour[index], -1.4);
}

test('details and photos are saved together or not at all, and saving twice is saving once', async () => {
  const site = await openSite();
  const [bride, groom] = [await site.bride(), await site.groom()];
  const path = pathOf(bride);
  for (const _ of [2, 3, 4]) await ok(bride.upload(`${path}/photos`, await anyPhoto()));
  const before = await ok(bride.get(path));
  const [first, ...kept] = idsOf(before).map((id) => ({ id }));
  const added = { id: await pending(bride), turns: 1 };
  const edit = { job: 'Principal', photos: [added, ...kept], version: before.version };

  for (const [change, code] of [
    [{ birthDate: '1999-01-01' }, 'fieldLocked'],
    [{ photos: [...kept, { id: 'unknown' }] }, 'photoGone'],
    [{ photos: [...kept, { id: await pending(groom) }] }, 'photoGone'],
    [{ photos: [...kept, { id: groom.photo.id }] }, 'photoGone'],
    [{ photos: [first, added, ...kept] }, 'tooManyPhotos'],
    [{ photos: [] }, 'noImages'],
    [{ version: 'older' }, 'editConflict'],
  ] as const) {
    expect((await bride.patch(path, { ...edit, ...change })).body.code).toBe(code);
    expect(await ok(bride.get(path))).toEqual(before);
  }
  expect((await groom.get(`/api/photos/${added.id}/card`)).status).toBe(404);

  const saved = await ok(bride.patch(path, edit));
  expect(saved).toMatchObject({ job: 'Principal', photos: edit.photos });
  expect(await ok(bride.patch(path, edit))).toEqual(saved);
  expect((await bride.get(before.photos[0].url)).status).toBe(404);
  expect(JSON.stringify(await ok(groom.get('/api/profiles')))).toContain(added.id);
  expect(await site.logged('profile.photosChanged')).toMatchObject([
    { information: expect.stringContaining('Added: 1. Removed: 1. The card has another photo.') },
  ]);

  // An hour later the sweep takes what the failed saves left, and nothing that was saved.
  await site.services.db
    .updateTable('looseFiles')
    .set({ since: fromNow(-2 * HOUR) })
    .execute();
  await sweepJob.run(site.services);
  expect(filesUnder(join(site.dataDir, 'files'))).toHaveLength(2 * 5);
  await expectTopLeft(bride, saved.photos[0].url, quarters.bottomLeft);
});

test('a photo is moved and turned in every size, which keeps the marks', async () => {
  const site = await openSite();
  const bride = await site.bride();
  const path = pathOf(bride);
  const { id } = await ok(bride.upload(`${path}/photos`, await quartered(500, 400).jpeg().toBuffer()));
  await ok(
    site.admin.put(`/api/admin/profiles/${bride.profileId}/checks`, { phoneChecked: true, idSeen: true }),
  );
  for (const [turns, colour] of [
    [1, quarters.bottomLeft],
    [1, quarters.bottomLeft],
    [0, quarters.topLeft],
  ]) {
    await ok(bride.patch(`${path}/photos/${id}`, { position: 1, turns }));
    const profile = await ok(bride.get(path));
    expect(profile).toMatchObject({ idSeen: true, photos: [{ id, turns }, { id: bride.photo.id }] });
    for (const size of ['url', 'cardUrl']) await expectTopLeft(bride, profile.photos[0][size], colour);
  }
});

test('a JPEG that lacks only its end marker is whole, and 8192 × 6144 is within the limit for HEIC', async () => {
  const site = await openSite();
  const member = await site.member('paymentApproved');
  const upload = (content) => member.upload(`${pathOf(member)}/photos`, content);
  for (const progressive of [false, true]) {
    const jpeg = await quartered().jpeg({ progressive }).toBuffer();
    expect(await ok(upload(jpeg.subarray(0, -2)))).toEqual(await ok(upload(jpeg)));
    expect((await upload(jpeg.subarray(0, -60))).body.code).toBe('imageDamaged');
  }
  const photo = await ok(upload(readFileSync('test/support/files/quarters-50mp.heic')));
  expect(await sharp((await member.get(photo.url)).bytes).metadata()).toMatchObject({
    width: 1600,
    height: 1200,
  });
  await expectTopLeft(member, photo.url, quarters.topLeft);
});

test("an admin's edit and marks are logged in full, and deleting the profile erases the values and pending photos", async () => {
  const site = await openSite();
  const bride = await site.bride();
  const { number } = await ok(site.admin.patch(pathOf(bride), { job: 'Principal' }));
  expect(await site.logged('profile.detailsChanged')).toMatchObject([
    {
      username: 'asha',
      information: expect.stringMatching(`profile ${number} of ${bride.name}.*\nJob.*Teacher.*Principal`),
    },
  ]);

  const row = `/api/admin/profiles/${bride.profileId}`;
  const { version, identityVersion } = await ok(site.admin.get(row));
  const mark = (phoneChecked, idSeen, versions = {}) =>
    site.admin.put(`${row}/checks`, { phoneChecked, idSeen, ...versions });
  await ok(mark(true, false, { version, identityVersion }));
  await ok(mark(true, false, { version, identityVersion }));
  expect((await mark(false, true, { version })).body.code).toBe('editConflict');
  await ok(mark(false, true));
  expect((await site.logged('profile.checked'))[0].information).toMatch(
    new RegExp(`${number}\\nPhone checked.*Ticked.*Not ticked\\nID seen.*Not ticked.*Ticked`),
  );
  await ok(bride.patch(pathOf(bride), { phone: '5550007777' }));
  expect((await mark(true, false, { version, identityVersion })).body.code).toBe('identityChanged');

  await pending(bride);
  await ok(bride.delete(pathOf(bride)));
  expect(await site.logged('profile.detailsChanged')).toEqual([]);
  expect(await site.logged('profile.edited')).toHaveLength(2);
  expect(filesUnder(join(site.dataDir, 'files'))).toEqual([]);
});

test('a draft takes whatever is typed, refuses an older version, and has its name in the admin table', async () => {
  const site = await openSite();
  const member = await site.member('paymentApproved');
  const path = `${pathOf(member)}/draft`;
  const { version } = await ok(member.get(path));
  const answers = {
    name: 'Sudha',
    birthDate: '१९९४--',
    annualIncome: 7.5,
    gotra: null,
    aboutMe: '९'.repeat(12_000),
  };
  for (const _ of [1, 2]) await ok(member.patch(path, { answers, version }));
  expect((await member.patch(path, { answers: { name: 'Older' }, version })).body.code).toBe('editConflict');
  expect((await ok(member.get(path))).answers).toEqual({
    ...answers,
    annualIncome: '7.5',
    gotra: '',
    aboutMe: '९'.repeat(10_000),
  });
  expect((await ok(site.admin.get('/api/admin/profiles'))).rows).toMatchObject([{ name: 'Sudha' }]);
});

test("an owner's draft neither hides nor overwrites an admin's later edit", async () => {
  const site = await openSite();
  const member = await site.member('returned');
  const path = pathOf(member);
  await ok(member.patch(`${path}/draft`, { answers: { job: 'Tutor', location: 'Pune', hobbies: 'Chess' } }));
  await ok(site.admin.patch(path, { job: 'Principal', location: 'Satara' }));
  const draft = await ok(member.get(`${path}/draft`));
  expect(draft.displaced).toEqual({ job: 'Tutor' });
  await ok(member.post(`${path}/submit`, { declaration: true }));
  for (const held of [draft.answers, await ok(member.get(path))])
    expect(held).toMatchObject({ job: 'Principal', location: 'Satara', hobbies: 'Chess' });
});
