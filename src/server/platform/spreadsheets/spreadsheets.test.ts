import { deflateRawSync } from 'node:zlib';
import { type BookType, CFB, read, utils, type WorkBook, write } from '@e965/xlsx';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTable } from './read-table.ts';
import { isBlank } from './table.ts';
import { writeTable } from './write-table.ts';

const rowsOf = async (content: Buffer | string) => (await readTable(Buffer.from(content)))[0]?.rows ?? [];
const cellsOf = async (content: Buffer | string) => (await rowsOf(content)).map((row) => row.cells);
const saved = (book: WorkBook, bookType: BookType): Buffer => write(book, { type: 'buffer', bookType });
const bookOf = (rows: unknown[][]) => utils.book_new(utils.aoa_to_sheet(rows), 'One');
const problem = (code: string) => expect.objectContaining({ code });

function edited(content: Buffer, name: string, edit: (xml: string) => string): Buffer {
  const archive = CFB.read(content, { type: 'buffer' });
  const xml = Buffer.from(CFB.find(archive, name).content).toString();
  CFB.utils.cfb_add(archive, name, Buffer.from(edit(xml)));
  return CFB.write(archive, { type: 'buffer', fileType: 'zip' });
}

function archiveOf(name: string, content: Buffer): Buffer {
  const archive = CFB.utils.cfb_new();
  CFB.utils.cfb_add(archive, name, content);
  return CFB.write(archive, { type: 'buffer', fileType: 'zip' });
}

describe('text', () => {
  const table = [
    ['नाम', 'city'],
    ['અંકિત', 'Pune'],
  ];
  const text = 'नाम,city\r\nઅંકિત,Pune\r\n';

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16 with a mark', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['CR', text.replaceAll('\n', '')],
    ['LF', text.replaceAll('\r', '')],
    ['semicolons', text.replaceAll(',', ';')],
    ['tabs', text.replaceAll(',', '\t')],
    ['bars', text.replaceAll(',', '|')],
    ['a declared separator', `sep=^\n${text.replaceAll(',', '^')}`],
    ['an end-of-file mark', `${text}\x1a`],
  ])('reads %s', async (_, content) => expect(await cellsOf(content)).toEqual(table));

  test('reads Windows-1252', async () => {
    const content = Buffer.from('Name,Phone\nRen\xe9 D\x92Souza,9812300001', 'latin1');
    expect(await cellsOf(content)).toContainEqual(['René D’Souza', '9812300001']);
  });

  test('drops padding, and keeps the cells past the headings', async () => {
    const padded = ` Date ,Narration${' '.repeat(130)},Credit\n 30/11/26 ,TEA, MILK   ,  "1,501.00"  \n`;
    expect(await cellsOf(padded)).toEqual([
      ['Date', 'Narration', 'Credit'],
      ['30/11/26', 'TEA', 'MILK', '1,501.00'],
    ]);
  });

  test('reads a footer that leaves a quote open', async () => {
    expect(await cellsOf('a,b\n1,5\'6"\n\n"Unless told, we agree\nEnd')).toEqual([
      ['a', 'b'],
      ['1', '5\'6"'],
      ['"Unless told', 'we agree'],
      ['End'],
    ]);
  });

  test('finds the separator under a title', async () => {
    expect(await cellsOf('Samaj, Pune, 2026\n\na;b\nShah, Asha;1,5\n')).toContainEqual(['Shah, Asha', '1,5']);
  });

  test('counts blank lines and line breaks, and an open quote swallows nothing', async () => {
    expect(await rowsOf('a,b\n\n"x\r\n""y""",1\n"open,2\nz,"3"\n="007",4')).toEqual([
      { line: 1, cells: ['a', 'b'] },
      { line: 3, cells: ['x\n"y"', '1'] },
      { line: 5, cells: ['"open', '2'] },
      { line: 6, cells: ['z', '3'] },
      { line: 7, cells: ['007', '4'] },
    ]);
  });

  test('reads a web page saved as .xls', async () => {
    const html = `<html><style>td {}</style><table><tr><th colspan=2>A &amp; B</th><th>C</th></tr></table><table><tr></tr>
      <tr><td rowspan="2"><b>007</b></td><td>03/05/26</td><td>&#2310;<br>Ren&#xe9;</td></tr><tr><td>x</td></tr></table>`;
    expect(await rowsOf(html)).toEqual([
      { line: 1, cells: ['A & B', '', 'C'] },
      { line: 3, cells: ['007', '03/05/26', 'आ\nRené'] },
      { line: 4, cells: ['007', 'x'], mergedDown: [0] },
    ]);
  });
});

describe('workbooks', () => {
  test.each(['xlsx', 'xls', 'xlml'] as const)('%s keeps digits, days and row numbers', async (type) => {
    const date = { t: 'n', v: 36526.99, z: 'm/d/yy' };
    const padded = { t: 'n', v: 12345678901, z: '000000000000' };
    const money = { t: 'n', v: 501, z: '0.00" Dr"' };
    expect(
      await rowsOf(saved(bookOf([[], [null, 'आशा', 919876543210, 0.1 + 0.2, date, padded, money]]), type)),
    ).toEqual([{ line: 2, cells: ['', 'आशा', '919876543210', '0.3', '2000-01-01', '012345678901', '501'] }]);
  });

  test.each(['xlsx', 'xls'] as const)('%s may count days from 1904', async (type) => {
    const book = {
      ...bookOf([[{ t: 'n', v: 35064, z: 'd-mmm-yy' }]]),
      Workbook: { WBProps: { date1904: true } },
    };
    expect(await cellsOf(saved(book, type))).toEqual([['2000-01-01']]);
  });

  test.each(['xlsx', 'xls', 'ods'] as const)(
    'a merged cell of an %s counts for all its rows',
    async (type) => {
      const sheet = utils.aoa_to_sheet([['Asha', 'Shah'], ['Dev'], ['Ila', 'Rao']]);
      sheet['!merges'] = [utils.decode_range('B1:B2')];
      expect(await cellsOf(saved(utils.book_new(sheet), type))).toEqual([
        ['Asha', 'Shah'],
        ['Dev', 'Shah'],
        ['Ila', 'Rao'],
      ]);
    },
  );

  test('a merge over the whole sheet adds no rows, and a row far below is not lost', async () => {
    const content = edited(saved(bookOf([['a'], [null, 'b']]), 'xlsx'), '/xl/worksheets/sheet1.xml', (xml) =>
      xml
        .replace(/(r="B?|:B)2"/g, '$1500000"')
        .replace('</sheetData>', '</sheetData><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'),
    );
    expect(await cellsOf(content)).toEqual([['a'], ['a', 'b']]);
  });

  test('ignores the hidden sheet of an .ods', async () => {
    const book = bookOf([['old']]);
    utils.book_append_sheet(book, utils.aoa_to_sheet([['new']]), 'Two');
    const style =
      '<style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>';
    const content = edited(saved(book, 'ods'), '/content.xml', (xml) =>
      xml
        .replace('table:style-name="ta1"', 'table:style-name="ta2"')
        .replace('</office:automatic-styles>', `${style}$&`),
    );
    expect(await cellsOf(content)).toEqual([['new']]);
  });

  test('gives every sheet that is visible and not empty', async () => {
    const book = bookOf([]);
    for (const name of ['Two', 'Hidden', 'Four'])
      utils.book_append_sheet(book, utils.aoa_to_sheet([[1]]), name);
    utils.book_set_sheet_visibility(book, 'Hidden', 1);
    expect((await readTable(saved(book, 'xlsx'))).map((sheet) => sheet.name)).toEqual(['Two', 'Four']);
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
    ['tableDamaged', archiveOf('word/document.xml', Buffer.from('<a/>'))],
    ['tableEncodingUnknown', Buffer.from('Name,Phone\nAsha,9812300001', 'utf16le')],
    ['tableEncodingUnknown', Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 37) % 256))],
    ['tableDamaged', '<!DOCTYPE html><p>Please log in</p>'],
    ['tableTooManyRows', 'a,b\n'.repeat(102_000)],
  ])('%s (%#)', (code, content) => expect(rowsOf(content)).rejects.toThrow(problem(code)));

  test('stops unpacking at the limit, whatever size is declared', async () => {
    const packed = deflateRawSync(Buffer.alloc(201 * 1024 * 1024), { level: 1 });
    const content = archiveOf('a.xml', packed);
    // The part is stored as it is, and its line in the directory then says that it is deflated.
    const line = content.lastIndexOf('a.xml') - 46;
    content.writeUInt16LE(8, line + 10);
    for (const size of [201 * 1024 * 1024, 1]) {
      content.writeUInt32LE(size, line + 24);
      await expect(rowsOf(content)).rejects.toThrow(problem('tableUnpacksTooLarge'));
    }
  });

  test('refuses a sheet that reaches the last column in every row', async () => {
    const rows = Array.from(
      { length: 700 },
      (_, row) => `<row r="${row + 1}"><c r="XFD${row + 1}"><v>1</v></c></row>`,
    );
    const content = edited(workbook, '/xl/worksheets/sheet1.xml', (xml) =>
      xml.replace(/<row.*<\/row>/, rows.join('')),
    );
    await expect(rowsOf(content)).rejects.toThrow(problem('tableTooManyCells'));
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
    const sheet = read(writeTable('xlsx', ['a'], [risky]), { dense: true, cellNF: true }).Sheets.Sheet1;
    expect(sheet['!data'][1]).toMatchObject(risky.map((v) => ({ t: 's', z: '@', v })));
  });

  test.each(['csv', 'xlsx'] as const)('any text comes back from %s but for its padding', async (format) => {
    const awkward = fc.constantFrom(...risky, ...'",;|\t\n <>&', 'आशा', '_x0041_', '&amp;', '😀', 'é');
    const text = fc.oneof(fc.string({ unit: awkward, maxLength: 4 }), fc.string({ unit: 'grapheme' }));
    const row = fc.array(fc.oneof(text, fc.integer(), fc.constant(null)), { minLength: 3, maxLength: 3 });
    const property = fc.asyncProperty(fc.array(row, { maxLength: 6 }), async (rows) => {
      const expected = rows
        .map((cells) => cells.map((cell) => String(cell ?? '').trim()))
        .filter((cells) => !isBlank(cells));
      const found = (await cellsOf(writeTable(format, ['a', 'b', 'c'], rows))).slice(1);
      expect(found.map(([a = '', b = '', c = '']) => [a, b, c])).toEqual(expected);
    });
    await fc.assert(property, { seed: 6, numRuns: 80 });
  });
});
