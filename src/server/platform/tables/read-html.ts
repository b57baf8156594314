import { decodeEntities } from './markup.ts';
import { addRow, type Row } from './table.ts';

const UNSEEN = /<!--.*?(?:-->|$)|<(script|style)\b.*?(?:<\/\1>|$)/gis;
const TAG_OR_TEXT = /<(\/?[a-z][\w:]*)([^<>]*)>|<[!?][^<>]*>|([^<]+|<)/gi;

function spanOf(attributes: string, pattern: RegExp): number {
  return Math.max(1, Number(pattern.exec(attributes)?.[1] ?? 1));
}

/** Reads the web page that some programs save as `.xls`. All its tables make one sheet, as in Excel. */
export function readHtml(html: string): Row[] {
  const rows: Row[] = [];
  /** For each column, the last row that a merged cell from above covers. */
  const coveredUntil: number[] = [];
  let line = 0;
  let cells: string[] = [];
  let column: number | undefined;

  function endRow(): void {
    addRow(rows, { line, cells: cells.map((cell) => cell.trim()) });
    cells = [];
    column = undefined;
  }

  function startCell(attributes: string): void {
    while ((coveredUntil[cells.length] ?? -1) >= line) cells.push('');
    column = cells.length;
    const lastLine = line + spanOf(attributes, /rowspan=["']?(\d{1,4})/i) - 1;
    for (let left = spanOf(attributes, /colspan=["']?(\d{1,3})/i); left > 0; left--) {
      coveredUntil[cells.push('') - 1] = lastLine;
    }
  }

  for (const [, name, attributes = '', text] of html.replace(UNSEEN, '').matchAll(TAG_OR_TEXT)) {
    const tag = name?.toLowerCase();
    if (tag === 'tr') {
      endRow();
      line++;
    } else if (tag === 'td' || tag === 'th') startCell(attributes);
    else if (tag === '/td' || tag === '/th' || tag === '/table') column = undefined;
    else if (column === undefined) continue;
    else if (tag === 'br' || tag === '/p' || tag === '/div') cells[column] += '\n';
    else if (text) cells[column] += decodeEntities(text.replace(/\s+/g, ' '));
  }
  endRow();
  return rows;
}
