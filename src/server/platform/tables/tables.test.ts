import { type BookType, CFB, utils, type WorkBook, write } from '@e965/xlsx';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTable } from './read-table.ts';
import { isBlank } from './table.ts';
import { unzip } from './unzip.ts';
import { writeTable } from './write-table.ts';
import { deflatedFile, storedFile, zip } from './zip.ts';

const rowsOf = (content: Buffer | string) => readTable(Buffer.from(content))[0]?.rows ?? [];
const cellsOf = (content: Buffer | string) => rowsOf(content).map((row) => row.cells);
const saved = (book: WorkBook, bookType: BookType): Buffer => write(book, { type: 'buffer', bookType });
const bookOf = (rows: unknown[][]) => utils.book_new(utils.aoa_to_sheet(rows), 'One');
const problem = (code: string) => expect.objectContaining({ code });

describe('text', () => {
  const table = [
    ['नाम', 'city'],
    ['અંકિત', 'Pune'],
  ];
  const text = 'नाम,city\r\nઅંકિત,Pune\r\n';

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(text, 'utf16le')],
    ['UTF-16 with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(text, 'utf16le').swap16()],
    ['big-endian UTF-16 with a mark', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['CR', text.replaceAll('\n', '')],
    ['LF', text.replaceAll('\r', '')],
    ['semicolons', text.replaceAll(',', ';')],
    ['tabs', text.replaceAll(',', '\t')],
    ['bars', text.replaceAll(',', '|')],
    ['a declared separator', `sep=^\n${text.replaceAll(',', '^')}`],
    ['an end-of-file mark', `${text}\x1a`],
  ])('reads %s', (_, content) => expect(cellsOf(content)).toEqual(table));

  test('a line of Windows-1252 does not garble the others', () => {
    const content = Buffer.concat([Buffer.from('आशा,1\n'), Buffer.from('D\x92Souza Ren\xe9,2', 'latin1')]);
    expect(cellsOf(content).map(([name]) => name)).toEqual(['आशा', 'D’Souza René']);
  });

  test('finds the separator under a title', () => {
    expect(cellsOf('Samaj, Pune, 2026\n\na;b\nShah, Asha;1,5\n').at(-1)).toEqual(['Shah, Asha', '1,5']);
  });

  test('counts blank lines and line breaks, and an open quote swallows nothing', () => {
    expect(rowsOf('a,b\n\n"x\r\n""y""",1\n"open,2\nz,"3"\n="007",4')).toEqual([
      { line: 1, cells: ['a', 'b'] },
      { line: 3, cells: ['x\r\n"y"', '1'] },
      { line: 5, cells: ['"open', '2'] },
      { line: 6, cells: ['z', '3'] },
      { line: 7, cells: ['007', '4'] },
    ]);
  });

  test('reads a web page saved as .xls', () => {
    const html = `<html><style>td {}</style><table><tr><th colspan=2>A &amp; B<th>C<tr></tr>
      <tr><td rowspan="2"><b>007</b></td><td>03/05/26</td><td>&#2310;<br>Ren&eacute;</td></tr><tr><td>x</table>`;
    expect(rowsOf(html)).toEqual([
      { line: 1, cells: ['A & B', '', 'C'] },
      { line: 3, cells: ['007', '03/05/26', 'आ\nRené'] },
      { line: 4, cells: ['', 'x'] },
    ]);
  });
});

describe('workbooks', () => {
  test.each(['xlsx', 'xls', 'xlml'] as const)('%s keeps digits, days and row numbers', (type) => {
    const date = { t: 'n', v: 36526.99, z: 'm/d/yy' };
    const padded = { t: 'n', v: 12345678901, z: '000000000000' };
    const money = { t: 'n', v: 501, z: '0.00" Dr"' };
    expect(
      rowsOf(saved(bookOf([[], [null, 'आशा', 919876543210, 0.1 + 0.2, date, padded, money]]), type)),
    ).toEqual([{ line: 2, cells: ['', 'आशा', '919876543210', '0.3', '2000-01-01', '012345678901', '501'] }]);
  });

  test.each(['xlsx', 'xls'] as const)('%s may count days from 1904', (type) => {
    const book = {
      ...bookOf([[{ t: 'n', v: 35064, z: 'd-mmm-yy' }]]),
      Workbook: { WBProps: { date1904: true } },
    };
    expect(cellsOf(saved(book, type))).toEqual([['2000-01-01']]);
  });

  test('reads the .xlsx of programs that use prefixes, runs of text and no cell addresses', () => {
    const files = unzip(writeTable('xlsx', ['a'], []));
    const rows = `<x:row/><x:row><x:c/><x:c t='s'><x:v>1</x:v></x:c><x:c t="str"><x:f>A1</x:f><x:v>&lt;</x:v></x:c>
      <x:c><x:v>9.1987654321E+11</x:v></x:c></x:row>`;
    const strings = '<si/><si><r><t>As</t></r><r><t>ha</t></r><rPh><t>x</t></rPh></si>';
    files.set('xl/worksheets/sheet1.xml', Buffer.from(`<x:worksheet>${rows}</x:worksheet>`));
    files.set('xl/SharedStrings.xml', Buffer.from(`<sst>${strings}</sst>`));
    expect(rowsOf(zip([...files].map(([name, file]) => storedFile(name, file))))).toEqual([
      { line: 2, cells: ['', 'Asha', '<', '919876543210'] },
    ]);
  });

  test('gives every sheet that is visible and not empty', () => {
    const book = bookOf([]);
    for (const name of ['Two', 'Hidden', 'Four'])
      utils.book_append_sheet(book, utils.aoa_to_sheet([[1]]), name);
    utils.book_set_sheet_visibility(book, 'Hidden', 1);
    expect(readTable(saved(book, 'xlsx')).map((sheet) => sheet.name)).toEqual(['Two', 'Four']);
  });
});

describe('refusals', () => {
  const locked = CFB.utils.cfb_new();
  CFB.utils.cfb_add(locked, '/EncryptionInfo', Buffer.from([4, 0, 4, 0, 64, 0, 0, 0]));
  CFB.utils.cfb_add(locked, '/EncryptedPackage', Buffer.alloc(64));
  const workbook = writeTable('xlsx', ['a'], [['b']]);

  test.each([
    ['tableEmpty', ''],
    ['tableEmpty', '\ufeff,,\r\n \n'],
    ['tableIsPdf', '%PDF-1.7\n'],
    ['tableIsPicture', Buffer.from('ffd8ffe000104a464946', 'hex')],
    ['tableLocked', CFB.write(locked, { type: 'buffer' })],
    ['tableDamaged', workbook.subarray(0, -200)],
    ['tableDamaged', saved(bookOf([['a']]), 'xls').subarray(0, 700)],
    ['tableDamaged', zip([deflatedFile('word/document.xml', ['<a/>'])])],
    ['tableDamaged', Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 37) % 256))],
    ['tableDamaged', '<!DOCTYPE html><p>Please log in</p>'],
    ['tableTooManyRows', 'a,b\n'.repeat(102_000)],
  ])('%s (%#)', (code, content) => expect(() => rowsOf(content)).toThrow(problem(code)));

  test('stops unpacking at the limit, whatever size is declared', () => {
    const part = deflatedFile('a.xml', [' '.repeat(10 * 1024 * 1024)]);
    for (const size of [part.size, 1]) {
      expect(() => rowsOf(zip(Array(21).fill({ ...part, size })))).toThrow(problem('tableUnpacksTooLarge'));
    }
  });
});

describe('writing', () => {
  const risky = ['+91 98765 43210', '-5', '=1+1', '@a', '000123456789', '="x"', '\tx', 'May 5', 'TRUE'];

  test('no text in a CSV starts as a formula, a number or a date', () => {
    const [, line] = writeTable('csv', ['a'], [[...risky, 'आशा', -5, null]])
      .toString()
      .split('\r\n');
    expect(line).toBe(`${risky.map((text) => `"\t${text.replaceAll('"', '""')}"`).join()},आशा,-5,`);
  });

  test('a workbook types its text as text', () => {
    const sheet = String(unzip(writeTable('xlsx', ['a'], [risky])).get('xl/worksheets/sheet1.xml'));
    expect(sheet.match(/t="inlineStr"/g)).toHaveLength(risky.length + 1);
  });

  test.each(['csv', 'xlsx'] as const)('any text comes back from %s unchanged', (format) => {
    const awkward = fc.constantFrom(...risky, ...'",;|\t\n <>&', 'आशा', '_x0041_', '&amp;', '😀', 'é', '\r');
    const text = fc.oneof(fc.string({ unit: awkward, maxLength: 4 }), fc.string({ unit: 'grapheme' }));
    const row = fc.array(fc.oneof(text, fc.integer(), fc.constant(null)), { minLength: 3, maxLength: 3 });
    const property = fc.property(fc.array(row, { maxLength: 6 }), (rows) => {
      const expected = rows
        .map((cells) => cells.map((cell) => String(cell ?? '')))
        .filter((cells) => !isBlank(cells));
      const found = cellsOf(writeTable(format, ['a', 'b', 'c'], rows)).slice(1);
      expect(found.map(([a = '', b = '', c = '']) => [a, b, c])).toEqual(expected);
    });
    fc.assert(property, { seed: 6, numRuns: 80 });
  });
});
