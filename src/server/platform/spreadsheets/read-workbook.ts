import { CFB, read, type WorkSheet } from '@e965/xlsx';
import { XMLParser } from 'fast-xml-parser';
import { limits } from '../../../shared/platform/limits.ts';
import { Problem } from '../http/problem.ts';
import { sheetRows } from './sheet-rows.ts';
import { ROOM_FOR_TITLES, type Sheet } from './table.ts';
import { unpackArchive } from './unpack-archive.ts';

const ROWS_READ_FIRST = limits.tableRows + 2 * ROOM_FOR_TITLES;

function mayBeCutShort(sheet: WorkSheet): boolean {
  return '!fullref' in sheet || (sheet['!data']?.length ?? 0) > limits.tableRows;
}

/** The cap on rows refuses a huge sheet early. A sheet that is long only by its blank rows is read again whole. */
function sheetsOf(source: Buffer | string, hidden: boolean[] = [], rowCap = ROWS_READ_FIRST): Sheet[] {
  const book = read(source, {
    type: typeof source === 'string' ? 'string' : 'buffer',
    sheetRows: rowCap,
    dense: true,
    raw: true,
    cellNF: true,
    cellText: false,
    cellHTML: false,
    cellFormula: false,
  });
  const visible = book.SheetNames.flatMap((name, index) => {
    if (hidden[index] || book.Workbook?.Sheets?.[index]?.Hidden) return [];
    const sheet = book.Sheets[name];
    // SheetJS leaves out a sheet that it cannot parse, and says nothing.
    if (!sheet) throw new Problem(400, 'tableDamaged');
    return [{ name, sheet }];
  });
  const from1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const sheets = visible.map(({ name, sheet }) => ({ name, rows: sheetRows(sheet, from1904) }));
  return rowCap > 0 && visible.some(({ sheet }) => mayBeCutShort(sheet))
    ? sheetsOf(source, hidden, 0)
    : sheets;
}

interface OdsContent {
  'document-content'?: {
    'automatic-styles'?: { style?: { name?: string; 'table-properties'?: { display?: string } }[] };
    body?: { spreadsheet?: { table?: { 'style-name'?: string }[] } };
  };
}

const odsParser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  processEntities: false,
  isArray: (name, _path, _isLeaf, isAttribute) => !isAttribute && (name === 'style' || name === 'table'),
  // SheetJS reads the cells.
  stopNodes: ['*.table'],
});

/** For each sheet of an .ods, whether its style hides it. SheetJS does not report this. */
function hiddenInOds(xml: string): boolean[] {
  const { 'document-content': content }: OdsContent = odsParser.parse(xml);
  const styles = content?.['automatic-styles']?.style ?? [];
  const hiding = styles.filter((style) => style['table-properties']?.display === 'false');
  return (content?.body?.spreadsheet?.table ?? []).map((table) =>
    hiding.some(({ name }) => name === table['style-name']),
  );
}

/** SheetJS inflates without a limit, so it gets an archive of the parts that are already unpacked. */
async function sheetsOfArchive(content: Buffer): Promise<Sheet[]> {
  const files = await unpackArchive(content);
  const archive = CFB.utils.cfb_new();
  for (const [name, file] of files) {
    if (/\.(xml|rels|bin)$/i.test(name)) CFB.utils.cfb_add(archive, name, file, { unsafe: true });
  }
  const hidden = hiddenInOds(files.get('content.xml')?.toString() ?? '');
  return sheetsOf(CFB.write(archive, { fileType: 'zip', type: 'buffer' }), hidden);
}

/** The visible sheets of an .xlsx, an .ods, a binary .xls, or the text of an XML or HTML one. */
export async function readWorkbook(source: Buffer | string): Promise<Sheet[]> {
  try {
    const isArchive = typeof source !== 'string' && source[0] === 0x50;
    return isArchive ? await sheetsOfArchive(source) : sheetsOf(source);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(400, /password|encrypt/i.test(String(error)) ? 'tableLocked' : 'tableDamaged');
  }
}
