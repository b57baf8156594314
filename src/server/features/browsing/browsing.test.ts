import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';
import { dateIn } from '../../../shared/rules/dates.ts';
import { addCrowd } from '../demo/crowd.ts';
import { idsOfPage } from './queries.ts';

const namesOf = async (person, path) => (await ok(person.get(path))).items.map(({ name }) => name);
const search = (person, q) => namesOf(person, `/api/profiles?${new URLSearchParams({ q })}`);

function bornYearsAgo(years, daysLater) {
  const date = new Date(dateIn('Asia/Kolkata'));
  date.setUTCFullYear(date.getUTCFullYear() - years);
  date.setUTCDate(date.getUTCDate() + daysLater);
  return date.toISOString().slice(0, 10);
}

async function siteWithCrowd(approved) {
  const site = await openSite({ env: { SMTP_URL: '' } });
  await site.services.write((tx) =>
    addCrowd(tx, { approved, feePaise: 100, albums: { Male: [], Female: [] } }),
  );
  return site;
}

test('a card shows approved profiles of the other gender, and nothing more than a card shows', async () => {
  const site = await openSite();
  const [groom, bride] = [await site.groom(), await site.bride({ birthDate: bornYearsAgo(27, -9) })];
  await site.groom({ name: 'Another Man' });
  for (const stage of ['submitted', 'returned', 'suspended', 'deleted'])
    await site.member(stage, { name: stage });
  expect(await ok(groom.get('/api/profiles'))).toEqual({
    items: [
      {
        id: bride.profileId,
        name: 'Kavya Joshi',
        age: 27,
        job: 'Teacher',
        location: 'Pune',
        photo: bride.photo.cardUrl,
      },
    ],
    next: null,
  });
  expect(await namesOf(bride, '/api/profiles')).toEqual(['Another Man', 'Arjun Mehta']);
  expect((await groom.get(`/api/profiles?as=${bride.profileId}`)).status).toBe(403);
  expect((await groom.get(bride.photo.cardUrl)).headers.get('cache-control')).toBe('no-store');
});

test('search is by part of a name in any case or script, or by exact age', async () => {
  const site = await openSite();
  const groom = await site.groom();
  await site.bride({ name: 'Zoya Shah', birthDate: bornYearsAgo(27, -2) });
  await site.bride({ name: 'anita SHARMA', birthDate: bornYearsAgo(28, 2) });
  await site.bride({ name: 'काव्या', birthDate: bornYearsAgo(27, 2) });
  await site.bride({ name: "Renée D'Souza", birthDate: bornYearsAgo(28, -2) });

  expect(await search(groom, '')).toEqual(['anita SHARMA', "Renée D'Souza", 'Zoya Shah', 'काव्या']);
  expect(await search(groom, ' sHa')).toEqual(['anita SHARMA', 'Zoya Shah']);
  expect(await search(groom, 'काव')).toEqual(['काव्या']);
  expect(await search(groom, 'renee d’s')).toEqual(["Renée D'Souza"]);
  for (const age of ['27', '२७']) expect(await search(groom, age)).toEqual(['Zoya Shah', 'anita SHARMA']);
  for (const q of ['%', '_', '\\', '2', '27a', "' or 1=1 --"]) expect(await search(groom, q)).toEqual([]);
});

test('shortlisting moves a card, twice is harmless, and a suspension hides it everywhere', async () => {
  const site = await openSite();
  const [groom, bride] = [await site.groom(), await site.bride()];
  const lists = async () => [await namesOf(groom, '/api/profiles'), await namesOf(groom, '/api/shortlist')];
  const entry = `/api/shortlist/${bride.profileId}`;
  await Promise.all([ok(groom.put(entry)), ok(groom.put(entry))]);
  expect(await lists()).toEqual([[], ['Kavya Joshi']]);
  expect(await namesOf(bride, '/api/shortlist')).toEqual([]);

  await ok(site.admin.post(`/api/admin/profiles/${bride.profileId}/suspend`, { reason: 'Checking' }));
  expect(await lists()).toEqual([[], []]);
  for (const path of [`/api/profiles/${bride.profileId}`, bride.photo.url, bride.photo.cardUrl]) {
    expect(
      await Promise.all([groom, bride, site.admin].map(async (who) => (await who.get(path)).status)),
    ).toEqual([404, 200, 200]);
  }
  expect((await bride.get('/api/profiles')).status).toBe(403);
  expect((await bride.get(groom.photo.url)).status).toBe(404);

  await ok(site.admin.post(`/api/admin/profiles/${bride.profileId}/unsuspend`));
  expect(await lists()).toEqual([[], ['Kavya Joshi']]);
  await ok(groom.delete(entry));
  expect(await lists()).toEqual([['Kavya Joshi'], []]);
});

test('withheld contact details never leave the server', async () => {
  const site = await openSite();
  const [groom, bride] = [
    await site.groom(),
    await site.bride({ contactAudience: 'accepted', fathersMobile: '5550003333' }),
  ];
  const path = `/api/profiles/${bride.profileId}`;
  const secrets = /555000\d{4}|family@|Example Lane|Example Peth|Vidyalaya|Kothrud/g;
  const seen = await groom.get(path);
  expect(seen.body).toMatchObject({ name: 'Kavya Joshi', fathersName: 'Ramesh Joshi', shortlisted: false });
  expect(seen.text).not.toMatch(secrets);
  expect((await site.admin.get(path)).text.match(secrets)).toHaveLength(9);
  await ok(bride.patch(path, { contactAudience: 'subscribers' }));
  expect((await groom.get(path)).text.match(secrets)).toHaveLength(9);
});

test('pages of 24 hold everyone once, by name and by age', async () => {
  const site = await siteWithCrowd(700);
  const groom = await site.groom();
  async function pagesOf(q) {
    const pages = [];
    for (let cursor = ''; cursor !== null; cursor = pages.at(-1).next)
      pages.push(await ok(groom.get(`/api/profiles?q=${q}&cursor=${cursor}`)));
    return pages.map(({ items }) => items);
  }

  const pages = await pagesOf('');
  const everyone = pages.flat();
  expect(pages.map(({ length }) => length)).toEqual([...Array(14).fill(24), 14]);
  expect(new Set(everyone.map(({ id }) => id)).size).toBe(350);
  const latin = everyone.map(({ name }) => name.toLowerCase()).filter((name) => /^[a-z]/.test(name));
  expect(latin).toEqual(latin.toSorted());

  const byAge = await pagesOf('28');
  expect(byAge.length).toBeGreaterThan(1);
  expect(
    byAge
      .flat()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(
    everyone
      .filter(({ age }) => age === 28)
      .map(({ id }) => id)
      .sort(),
  );
  expect((await groom.get('/api/profiles?cursor=nonsense')).body.code).toBe('cursorInvalid');
});

test('browsing and searching read an index in its own order', async () => {
  const { services } = await siteWithCrowd(3000);
  const { db, dialect } = services.database;
  if (dialect === 'postgres') await sql`vacuum analyze`.execute(db);
  const cursor = Buffer.from('["m","0"]').toString('base64url');
  for (const [query, index] of [
    [{}, 'profiles_by_name'],
    [{ q: 'a', cursor }, 'profiles_by_name'],
    [{ q: '27' }, 'profiles_by_age'],
  ]) {
    const ids = idsOfPage(db, { id: 'a', accountId: 'b', gender: 'Male' }, 'browse', query, '2026-01-01');
    const plan = JSON.stringify(
      await (dialect === 'sqlite' ? ids.explain(undefined, sql`query plan`) : ids.explain()),
    );
    expect(plan).toMatch(new RegExp(`(COVERING INDEX|Index Only Scan( Backward)? using) ${index}`));
    expect(plan).not.toMatch(/TEMP B-TREE|Sort/);
  }
});
