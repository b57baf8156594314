import { deflatedFile, zip } from './zip.ts';

export type Value = string | number | null;

const PROLOGUE = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
/** Places in `cellXfs`. Both have the Text format, so a cell stays text even after it is edited. */
const TEXT_STYLE = 1;
const HEADING_STYLE = 2;
const ROWS_AT_ONCE = 500;

function relationships(targets: Record<string, string>): string {
  const lines = Object.entries(targets).map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${lines.join('')}</Relationships>`;
}

const FIXED_PARTS: Record<string, string> = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
    <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>
  </Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">
    <bookViews><workbookView/></bookViews>
    <sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets>
  </workbook>`,
  'xl/styles.xml': `<styleSheet xmlns="${MAIN}">
    <fonts count="2">
      <font><sz val="11"/><name val="Calibri"/></font>
      <font><b/><sz val="11"/><name val="Calibri"/></font>
    </fonts>
    <fills count="2">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
    </fills>
    <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs count="3">
      <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
      <xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Excel spells what XML cannot hold as `_x000D_`, so text that looks like that needs escaping too. */
function escaped(text: string): string {
  return text.replace(
    /[&<>\ufffe\uffff]|[^\P{Cc}\t\n]|_(?=x[\da-f]{4})/giu,
    (found) => ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

function rowXml(values: Value[], line: number, style: number): string {
  const cells = values.map((value, index) => {
    if (value === null || value === '') return '';
    const place = `${columnName(index)}${line}`;
    if (typeof value === 'number') return Number.isFinite(value) ? `<c r="${place}"><v>${value}</v></c>` : '';
    const space = /^\s|\s$|\n/.test(value) ? ' xml:space="preserve"' : '';
    return `<c r="${place}" s="${style}" t="inlineStr"><is><t${space}>${escaped(value)}</t></is></c>`;
  });
  return `<row r="${line}">${cells.join('')}</row>`;
}

function* sheetXml(headings: string[], rows: Value[][]): Generator<string> {
  const sample = [headings, ...rows.slice(0, ROWS_AT_ONCE)];
  const columns = headings.map((_, index) => {
    const width = Math.min(50, 3 + Math.max(...sample.map((row) => String(row[index] ?? '').length)));
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });
  yield `${PROLOGUE}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">`;
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';
  yield `<cols>${columns.join('')}</cols><sheetData>${rowXml(headings, 1, HEADING_STYLE)}`;
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const batch = rows.slice(start, start + ROWS_AT_ONCE);
    yield batch.map((row, index) => rowXml(row, start + index + 2, TEXT_STYLE)).join('');
  }
  yield '</sheetData></worksheet>';
}

/** Written without the library, which holds an object for every cell and the whole sheet as one string. */
export function writeXlsx(headings: string[], rows: Value[][]): Buffer {
  return zip([
    ...Object.entries(FIXED_PARTS).map(([name, xml]) =>
      deflatedFile(name, [PROLOGUE + xml.replace(/\n */g, '')]),
    ),
    deflatedFile('xl/worksheets/sheet1.xml', sheetXml(headings, rows)),
  ]);
}
