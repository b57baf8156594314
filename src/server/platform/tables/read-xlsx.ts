import { posix } from 'node:path';
import { Problem } from '../http/problem.ts';
import { decodeText } from './decode-text.ts';
import { allOf, attribute, decodeEntities, element } from './markup.ts';
import { numberText } from './number-cell.ts';
import { addRow, type Row, type Sheet } from './table.ts';

interface Book {
  strings: string[];
  /** The number format of each style. */
  formats: string[];
  from1904: boolean;
}

export const WORKBOOK_PART = 'xl/workbook.xml';

const LAST_COLUMN = 16_383;
const CELL = element('c');
const VALUE = element('v');
const TEXT = element('t');
const PRONUNCIATION = element('rPh');
const placeOf = attribute('r');
const typeOf = attribute('t');
const styleOf = attribute('s');
const formatIdOf = attribute('numFmtId');

function damaged(): never {
  throw new Problem(400, 'tableDamaged');
}

function unescaped(xml: string): string {
  const text = xml.startsWith('<![CDATA[') ? xml.slice(9, -3) : decodeEntities(xml);
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number(`0x${code}`)));
}

/** A string comes in several runs when parts of it differ in style. */
function stringOf(xml = ''): string {
  const runs = allOf(xml.includes('rPh') ? xml.replace(PRONUNCIATION, '') : xml, TEXT);
  return runs.map(([, , text = '']) => unescaped(text)).join('');
}

/** Formats that Excel knows by number, in any of its languages. */
function isBuiltInDate(id: number): boolean {
  return (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 31) || (id >= 50 && id <= 58);
}

function formatsOf(styles: string): string[] {
  const inside = (list: string, name: string): (string | undefined)[] =>
    allOf(element(list).exec(styles)?.[2] ?? '', element(name)).map(([, attributes]) => attributes);
  const custom = new Map(
    inside('numFmts', 'numFmt').map((one) => [formatIdOf(one), attribute('formatCode')(one)]),
  );
  return inside('cellXfs', 'xf')
    .map(formatIdOf)
    .map((id) => decodeEntities(custom.get(id) ?? (isBuiltInDate(Number(id)) ? 'd/m/y' : '')));
}

function cellText(attributes: string | undefined, xml: string, book: Book): string {
  const type = typeOf(attributes) ?? 'n';
  if (type === 'inlineStr') return stringOf(xml);
  const value = allOf(xml, VALUE)[0]?.[2] ?? '';
  if (value === '') return '';
  if (type === 's') return book.strings[Number(value)] ?? damaged();
  if (type === 'b') return String(value === '1');
  if (type === 'd') return value.slice(0, 10);
  // A program may write more digits than a number can hold.
  if (type !== 'n' || /^\d{16,}$/.test(value) || Number.isNaN(Number(value))) return unescaped(value);
  return numberText(Number(value), book.formats[Number(styleOf(attributes) ?? 0)] ?? '', book.from1904);
}

function columnOf(place: string): number {
  let column = 0;
  for (let at = 0; place.charCodeAt(at) >= 65; at++) column = column * 26 + (place.charCodeAt(at) & 31);
  return column - 1 > LAST_COLUMN ? damaged() : column - 1;
}

function rowsOf(sheet: string, book: Book): Row[] {
  if (!/sheet>\s*$/i.test(sheet.slice(-200))) damaged();
  const rows: Row[] = [];
  let line = 0;
  for (const [, rowAttributes, row = ''] of sheet.matchAll(element('row'))) {
    line = Number(placeOf(rowAttributes)) || line + 1;
    const cells: string[] = [];
    let column = -1;
    for (const [, attributes, xml] of allOf(row, CELL)) {
      const place = placeOf(attributes);
      column = place ? columnOf(place) : column + 1;
      if (!xml) continue;
      while (cells.length < column) cells.push('');
      cells[column] = cellText(attributes, xml, book);
    }
    addRow(rows, { line, cells });
  }
  return rows;
}

/** Read without the library, which is several times slower and cannot stop at the limit on rows. */
export function readXlsx(files: Map<string, Buffer>): Sheet[] {
  const part = (name = ''): string => decodeText(files.get(name.toLowerCase()) ?? Buffer.alloc(0));
  const links = allOf(part('xl/_rels/workbook.xml.rels'), element('Relationship')).map(([, link]) => ({
    id: attribute('Id')(link),
    kind: posix.basename(attribute('Type')(link) ?? ''),
    path: posix.resolve('/xl', attribute('Target')(link) ?? '').slice(1),
  }));
  const linked = (kind: string): string =>
    part(links.find((link) => link.kind === kind)?.path ?? `xl/${kind}.xml`);
  const workbook = part(WORKBOOK_PART);
  const book: Book = {
    strings: Array.from(linked('sharedStrings').matchAll(element('si')), ([, , xml]) => stringOf(xml)),
    formats: formatsOf(linked('styles')),
    from1904: /^(1|true)$/.test(attribute('date1904')(workbook) ?? ''),
  };
  return allOf(workbook, element('sheet'))
    .filter(([, sheet]) => (attribute('state')(sheet) ?? 'visible') === 'visible')
    .map(([, sheet]) => ({
      name: unescaped(attribute('name')(sheet) ?? ''),
      rows: rowsOf(part(links.find((link) => link.id === attribute('id')(sheet))?.path), book),
    }));
}
