import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { RollColumns } from '../../../shared/core/roll/roll.ts';
import { languageCodes } from '../../../shared/platform/languages.ts';
import { parsePhone } from '../../../shared/platform/phone.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { detailOf } from '../../platform/http/problem-body.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import { readRoll } from './read-roll.ts';
import { hasAnotherPhone, phoneIn } from './roll-contacts.ts';

const read = (text: string, chosen?: RollColumns) => readRoll(Buffer.from(text), chosen);
const outline = async (text: string, chosen?: RollColumns) =>
  (await read(text, chosen)).rows.map((row) => [row.line, row.name, row.problem?.code ?? row.phone]);
const PHONE = '+919876543210';

test.each(languageCodes)('a roll exported in %s comes back unchanged', async (language) => {
  const { say } = translatorOf(language);
  const headings = [
    ...(['name', 'username', 'email', 'phone'] as const).map((field) => say(`labels.account.${field}`)),
    say('admins.joinDate'),
    say('common.table.status'),
  ];
  const person = { name: 'आशा', username: '007', email: 'a@example.org', phone: PHONE, joined: '2019-02-03' };
  const row = [...Object.values(person), say('membership.users.status.member')];
  for (const format of ['csv', 'xlsx'] as const)
    expect((await readRoll(writeTable(format, headings, [row]))).rows).toMatchObject([
      { line: 2, ...person, problem: null, warnings: [] },
    ]);
});

test.each([
  [
    "Father's Name,MEMBER NAME,Date of Birth,Mobile No.,E-mail ID,Date of Joining",
    { name: 1, birthDate: 2, phone: 3, email: 4, joined: 5 },
  ],
  [
    'क्र.,पिता का नाम,सदस्य का नाम,मोबाइल नंबर,जन्म तिथि,सदस्यता तिथि',
    { name: 2, phone: 3, birthDate: 4, joined: 5 },
  ],
  ['आडनाव,नाव,भ्रमणध्वनी,ई-मेल', { surname: 0, name: 1, phone: 2, email: 3 }],
  ['નામ,અટક,મોબાઈલ નંબર,જોડાયા તારીખ', { name: 0, surname: 1, phone: 2, joined: 3 }],
  ['Name / नाम,Alternate phone,Mobile (10 digits),Name (Father),Date', { name: 0, phone: 2 }],
  ['first_name,last_name,FullName,whatsapp,Member No', { name: 2, phone: 3, memberNumber: 4 }],
])('recognises %s', async (header, columns) => expect((await read(header)).columns).toEqual(columns));

test('a bare "Class" is the membership class only if its values say so', async () => {
  const columnsOf = async (text: string) => (await read(text)).columns;
  expect(await columnsOf('Name,Class\nAsha,Life\nRavi,Annual')).toEqual({ name: 0, memberClass: 1 });
  expect(await columnsOf('नाव,प्रकार\nआशा,आजीव')).toEqual({ name: 0, memberClass: 1 });
  expect(await columnsOf('Name,Class\nAsha,7th')).toEqual({ name: 0 });
});

test('joins the parts of a name, even under a header of two rows', async () => {
  const text =
    'Name,,,Mobile\nSurname,First name,Middle name,\nShah,Asha,R.,9876543210\nShah,Ravi Shah,-,9876543210';
  expect((await read(text)).rows.map((row) => row.name)).toEqual(['Asha R. Shah', 'Ravi Shah']);
});

test('skips titles, repeated headers and footers, and nobody else', async () => {
  const lines = [
    ';Example Samaj, Pune',
    ';Contact: the office;9876500000',
    'No;Name;Mobile',
    '1;कुल भूषण;98765 43210',
    '',
    'Page 1 of 2',
    ';Example Samaj, Pune',
    'No;Name;Mobile',
    '2;Larry Page;',
    '3;;9876543210',
    '4;;',
    ';Total members;3',
    'Total;3 members',
    ';Prepared by Ravi;9876543210',
    ';Secretary',
    ';Treasurer: 9876543210',
    ';Please send corrections to the office',
    ';Shri Ram Kumar S/o Late Shri Mohan Lal Sharma',
  ];
  expect(await outline(lines.join('\n'))).toEqual([
    [4, 'कुल भूषण', PHONE],
    [9, 'Larry Page', null],
    [10, null, 'rowNoName'],
    [18, 'Shri Ram Kumar S/o Late Shri Mohan Lal Sharma', null],
  ]);
});

test('shows a person who was sorted above the headings', async () => {
  expect(await outline('Asha,9876543210\nName,Phone\nRavi,9876543210')).toEqual([
    [1, 'Asha', 'rowAboveHeadings'],
    [3, 'Ravi', PHONE],
  ]);
});

test.each([
  [`${'a'.repeat(201)},9876543210`, 'rowNameTooLong', {}],
  ['??? ???,9876543210', 'rollLettersLost', {}],
])('names the problem of row %#', async (line, code, rest) => {
  expect((await read(`Name,Phone,Email,Joined\n${line}`)).rows).toMatchObject([
    { problem: { code }, ...rest },
  ]);
});

test.each(['2019', '१९८७'])(
  'takes a member whose join date is only the year %s, with a warning',
  async (year) => {
    expect((await read(`Name,Phone,Joined\nAsha,9876543210,${year}`)).rows).toMatchObject([
      { joined: null, problem: null, warnings: [{ code: 'rowYearOnly' }] },
    ]);
  },
);

test('trusts no doubtful date in a column that has the month first', async () => {
  const joined = async (...dates: string[]) =>
    (await read(`Name,Phone,Joined\n${dates.map((date) => `A,9876543210,${date}`).join('\n')}`)).rows.map(
      (row) => row.joined ?? row.warnings[0]?.code,
    );
  expect(await joined('3/4/2019', '3/25/2019', '5/5/2019')).toEqual([
    'rowMonthFirst',
    'rowMonthFirst',
    '2019-05-05',
  ]);
  expect((await joined('3/4/2019', '3/25/2019', '25/3/2019', '26/3/2019'))[0]).toBe('2019-04-03');
  expect((await joined('2019-03-04', '2019-01-02', '2019-07-12', '25/3/2019', '26/3/2019'))[0]).toBe(
    'rowDateSwapped',
  );
});

test.each([
  '९८७६५४३२१०',
  '098765-43210',
  '0091 98765 43210',
  '9876543210.0',
  '9.876543210E+09',
  '9876543210 / 9123456789',
  '9876543210,9123456789',
  '98765 43210 91234 56789',
  'Mo. 9876543210 (son)',
])('reads the phone %s', (cell) => expect(phoneIn(cell)).toBe(PHONE));

test('a second phone is noticed however it is set off, and the same one twice is not', () => {
  const two = [
    '9876543210, 9876543211',
    '9876543210 9876543211',
    '9876543210/11',
    '९८७६५४३२१० or ९८७६५४३२११',
  ];
  const one = ['+91 98765 43210', '9,87,65,43,210', 'Mob: 9876543210 (home),', '9876543210 / 09876543210'];
  expect([...two, ...one].filter((cell) => hasAnotherPhone(cell, PHONE))).toEqual(two);
});

test('the quick way with mobiles agrees with the library', () => {
  const typed = fc.tuple(
    fc.constantFrom('', '0', '91', '+91', '+91 '),
    fc.integer({ min: 1e9, max: 1e10 - 1 }),
  );
  const property = fc.property(typed, (parts) => {
    expect(phoneIn(parts.join(''))).toBe(parsePhone(parts.join('')));
  });
  fc.assert(property, { seed: 6, numRuns: 1000 });
});

test.each([
  ['Who,Mobile', 'rollNoNameColumn'],
  ['Name,Ring', 'rollNoContactColumn'],
  ['Who,Ring', 'rollNoNameColumn'],
  ['Name,Phone,Phone', 'rollColumnsAlike'],
  ['???,??????', 'rollLettersLost'],
])('asks for the columns of %s', async (header, code) => {
  const text = `Our list\n${header}\nAsha,9876543210,9123456789`;
  expect(await read(text)).toMatchObject({ rows: [], needsColumns: { code } });
  expect((await read(text)).headings.join()).toContain(header);
  expect(await outline(text, { name: 0, phone: 1 })).toEqual([[3, 'Asha', PHONE]]);
});

test('a file without headings loses no row', async () => {
  const text = 'Asha,,Member\nRavi,9876543210,Member';
  expect((await read(text)).needsColumns?.code).toBe('rollNoNameColumn');
  expect(await outline(text, { name: 0, phone: 1 })).toEqual([
    [1, 'Asha', null],
    [2, 'Ravi', PHONE],
  ]);
});

test('finds the one sheet of people, and does not pick between two', async () => {
  const people = utils.aoa_to_sheet([
    ['Name', 'Phone'],
    ['Asha', 919876543210],
  ]);
  const book = utils.book_new(utils.aoa_to_sheet([['Read this first']]), 'Notes');
  utils.book_append_sheet(book, people, 'Members');
  expect((await readRoll(write(book, { type: 'buffer' }))).rows).toMatchObject([{ phone: PHONE }]);
  utils.book_append_sheet(book, people, 'Left');
  expect(await readRoll(write(book, { type: 'buffer' })).catch(detailOf)).toContain('"Members" and "Left"');
});
