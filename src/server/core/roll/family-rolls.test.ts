import { utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';
import { sendTable } from '../../../../test/support/tables.ts';
import { languageCodes } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import { insertHousehold, updateHousehold, updatePerson } from '../people/commands.ts';
import { mergePeople } from '../people/merge.ts';
import { readRoll } from './read-roll.ts';
import { registerSheet } from './register-sheet.ts';

async function grouping(content) {
  const keys = (await readRoll(Buffer.from(content))).rows.map(({ family }) => family?.key);
  return keys.map((key) => (key ? [...new Set(keys)].indexOf(key) : '-')).join('');
}

test.each([
  ['Family No,Name\n7,Om\n8,Ila\n7,Uma\n,Dev', '010-'],
  ['कुटुंब क्र.,नाव\n१,Om\n,Uma\n२,Ila\n,Dev', '0011'],
  ['નામ,સંબંધ\nOm,પોતે\nUma,પત્ની\nIla,स्वतः\nDev,मुलगा', '0011'],
  ['Name,Mobile\nOm,9876543210\nUma,\n\nIla,9876543211\nDev,', '0011'],
  ['Sr No,Name,Address\n1,Om Rao,"4 Lane\nPune"\n2,Uma Rao,4 Lane\n3,Ila Rao,', '---'],
])('groups %j as %s', async (content, families) => expect(await grouping(content)).toBe(families));

test.each([
  ['DOB', '31/2/1958', 'rowDayLeftOut'],
  ['DOB', '1/1/1820', 'rowDayLeftOut'],
  ['DOB', '28/11/2098', 'rowFutureDayLeftOut'],
  ['Date of death', '28/11/2098', 'rowFutureDayLeftOut'],
  ['Address', 'x'.repeat(501), 'rowLongCellLeftOut'],
  ['Occupation', '????', 'rowCellLeftOut'],
])('a bad cell under %s names its cause: %#', async (column, cell, code) => {
  const { rows } = await readRoll(Buffer.from(`Name,Mobile,${column}\nOm Rao,9876543210,${cell}`));
  expect(rows).toMatchObject([{ problem: null, deceased: false, warnings: [{ code, values: { column } }] }]);
});

test('a merged address marks a family', async () => {
  const sheet = utils.aoa_to_sheet([['Name', 'Address'], ['Om', '4 Lane'], ['Uma'], ['Ila', '4 Lane']]);
  const book = utils.book_new({ ...sheet, '!merges': [utils.decode_range('B2:B3')] });
  expect(await grouping(write(book, { type: 'buffer' }))).toBe('001');
});

const CHILD = `2/3/${new Date().getFullYear() - 5}`;
const roll = `Family No,Name,Relation,DOB,Mobile,Address,Member Since,Paid Upto,Blood Group
1,Shri Om Rao,Self,1950,5550100001,4 Example Lane,1994,2025-2026,O+
,सौ. उमा राव,पत्नी,45,,,,,O+
,Dev Om Rao,Son,3/4/1980,555,,,,B+
,Ila Dev Rao,Daughter-in-law,,5550100002,,,,O+
,Riya Dev Rao,Granddaughter,${CHILD},5550100003,,,,B+
,Siya Dev Rao,Granddaughter,${CHILD},,,,,
2,स्व. Hari Das,Head,,5550100004,9 Example Road,,,
,ગં.સ્વ. Mira Das,W/o,,,,,,
,Lata Das,D/o,31/2/1990,,,,,
,Latha Dass,D/o,,,,,,`;

const send = (site, content, query = '') => ok(sendTable(site.admin, `/api/admin/imports${query}`, content));
const all = (site, table) => site.services.db.selectFrom(table).selectAll().execute();
const sheetOf = (site, language = 'en') => registerSheet(site.services.db, translatorOf(language));
const undo = async ({ admin }) =>
  ok(admin.post(`/api/admin/imports/${(await ok(admin.get('/api/admin/roll'))).imports[0].id}/undo`));

/** The sheet's rows, with names in place of ids. */
async function registerOf(site) {
  const names = new Map((await all(site, 'people')).map(({ id, name }) => [id, name]));
  const { rows } = await sheetOf(site);
  return rows.map((row) =>
    row
      .filter(Boolean)
      .join('|')
      .replace(/[\da-f]{24}/g, (id) => names.get(id)),
  );
}

test('a family roll is taken whole, exported and imported again, repeated after changes, and undone', async () => {
  const [site, fresh] = [await openSite(), await openSite()];
  const report = await send(site, roll, '?keep=all');
  expect(report).toMatchObject({
    counts: { add: 10, refuse: 0, warned: 2 },
    families: { markedBy: 'number', count: 2 },
    ownColumns: [{ label: 'Blood Group', kind: 'choice' }],
  });
  const imported = await registerOf(site);
  const born = `${new Date().getFullYear() - 5}-03-02`;
  expect(imported.slice(0, 10).map((row) => row.replace(/\|\d Example \w+/, ''))).toEqual([
    '1|Om Rao|Head|Male|1950|+91 55501 00001|1994|2025-26|rao|उमा राव|Om Rao|O+',
    `1|उमा राव|Wife|Female|${new Date().getUTCFullYear() - 45}|Om Rao|उमा राव|O+`,
    '1|Dev Om Rao|Son|Male|1980-04-03|Om Rao|Ila Dev Rao|Dev Om Rao|B+',
    '1|Ila Dev Rao|Daughter-in-law|Female|+91 55501 00002|ila|Dev Om Rao|Ila Dev Rao|O+',
    `1|Riya Dev Rao|Granddaughter|Female|${born}|+91 55501 00003|Dev Om Rao|Riya Dev Rao|B+`,
    `1|Siya Dev Rao|Granddaughter|Female|${born}|Dev Om Rao|Siya Dev Rao`,
    '2|Mira Das|Head|Female|Hari Das|Mira Das',
    '2|Hari Das|Spouse|+91 55501 00004|Died, date unknown|Mira Das|Hari Das',
    '2|Lata Das|Daughter|Female|Hari Das|Lata Das',
    '2|Latha Dass|Daughter|Female|Hari Das|Latha Dass',
  ]);

  for (const language of languageCodes) {
    const { headings, rows } = await sheetOf(site, language);
    const file = writeTable(language === 'en' ? 'xlsx' : 'csv', headings, rows);
    expect((await send(site, file)).counts).toEqual({ add: 0, change: 0, same: 11, refuse: 0, warned: 0 });
    await send(fresh, file);
    // The last row is each site's own admin.
    expect((await registerOf(fresh)).slice(0, -1)).toEqual(imported.slice(0, -1));
    await undo(fresh);
    for (const table of ['households', 'kinships', 'registerFields', 'importedPeople'])
      expect(await all(fresh, table)).toEqual([]);
    expect(await all(fresh, 'people')).toHaveLength(1);
  }

  // A list of addresses comes first, and the roll then says whose family they are of.
  await send(fresh, 'Name,Mobile,Address\nOm Rao,5550100001,Old Lane\nIla Dev Rao,5550100002,Old Lane');
  const alone = await registerOf(fresh);
  expect((await send(fresh, roll)).counts).toMatchObject({ add: 8, change: 2 });
  expect(await undo(fresh)).toEqual({ removed: 8, restored: 2, kept: 0 });
  expect(await registerOf(fresh)).toEqual(alone);

  const people = new Map((await all(site, 'people')).map((person) => [person.name.split(' ')[0], person]));
  await site.services.write(async (tx) => {
    await updatePerson(tx, people.get('Dev').id, { deathRecordedAt: tx.now });
    await mergePeople(tx, people.get('Latha'), people.get('Lata'));
    await updatePerson(tx, people.get('Lata').id, {
      name: 'Lata Sen',
      householdId: (await insertHousehold(tx)).id,
    });
  });
  expect((await send(site, roll)).counts).toMatchObject({ add: 0, change: 0, same: 10 });

  const other = await send(site, 'Family No,Name,Relation\n1,Ravi Jain,Head\n,Usha Jain,Wife');
  expect(other.rows[0].warnings).toMatchObject([{ code: 'rowFamilyNumberTaken' }]);
  expect((await registerOf(site)).filter((row) => row.includes('Jain')).map((row) => row[0])).toEqual([
    '4',
    '4',
  ]);
  await undo(site);
  const first = (await ok(site.admin.get('/api/admin/roll'))).imports[1];
  expect(await ok(site.admin.post(`/api/admin/imports/${first.id}/undo`))).toMatchObject({ restored: 0 });
  expect((await all(site, 'people')).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Dev Om Rao', 'Lata Sen']),
  );
  expect((await all(site, 'people')).map(({ name }) => name)).not.toContain('Siya Dev Rao');
});

test('a family that has moved since an import never gets a mix of two addresses, and outlasts the undo', async () => {
  const site = await openSite();
  const rollAt = (place) =>
    `Family No,Name,Address,Area,City\n1,Om Rao,${place}\n1,Uma Rao,,,\n2,Mira Das,Old Lane,Aundh,Pune`;
  await send(site, rollAt('Tulsi Niwas,Dadar,Mumbai'));
  const [first] = (await ok(site.admin.get('/api/admin/roll'))).imports;
  const home = async () => (await all(site, 'households')).find(({ number }) => number === '1');
  const { id } = await home();
  const moved = { address: 'Gulmohar Heights', area: 'Dhantoli', city: 'Nagpur' };
  await site.services.write((tx) => updateHousehold(tx, id, moved));

  await send(site, rollAt('Tulsi Niwas,Dadar West,Mumbai'));
  expect(await home()).toMatchObject(moved);
  await send(site, rollAt('Bakul Kunj,Andheri,Mumbai'));
  expect(await home()).toMatchObject({ address: 'Bakul Kunj', area: 'Andheri', city: 'Mumbai' });
  await undo(site);
  expect(await ok(site.admin.post(`/api/admin/imports/${first.id}/undo`))).toEqual({
    removed: 1,
    restored: 0,
    kept: 2,
  });
  expect(await home()).toMatchObject(moved);
});
