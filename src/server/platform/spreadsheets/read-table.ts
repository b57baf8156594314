import chardet from 'chardet';
import { fileTypeFromBuffer } from 'file-type';
import iconv from 'iconv-lite';
import { Problem } from '../http/problem.ts';
import { type IsHeading, readDelimited } from './read-delimited.ts';
import type { Sheet } from './table.ts';

/** The containers of .xlsx and .ods, and of .xls. */
const WORKBOOKS = ['zip', 'cfb'];
/** BMP and GIF are told by their first letters alone, with which a heading may start too. */
const PICTURES = ['jpg', 'png', 'webp', 'heic', 'avif', 'tif'];

/** SheetJS takes a tenth of a second to load, and a text file does not need it. */
async function readWorkbook(content: Buffer | string): Promise<Sheet[]> {
  return (await import('./read-workbook.ts')).readWorkbook(content);
}

export function decodeText(bytes: Buffer): string {
  try {
    return iconv.decode(bytes, chardet.detect(bytes) as iconv.Encoding);
  } catch {
    throw new Problem(400, 'tableEncodingUnknown');
  }
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[^\P{Cc}\t\n\v\f\r]|[\ufffd\p{Co}]/gu)?.length ?? 0;
  return controls > 2 + sample.length / 20;
}

/**
 * Some programs save a web page as .xls, and Excel shows all its tables as one sheet. SheetJS would make a sheet of
 * each, and would leave a character such as `&#2310;` undecoded.
 */
function asOneTable(page: string): string {
  const rows = page
    .slice(page.search(/<tr[\s>]/i))
    .replace(/<\/?table\b[^<>]*>/gi, '')
    .replace(/&#(\d{1,5}|x[\da-f]{1,4});/gi, (_, code: string) =>
      String.fromCharCode(Number(`0${code}`))
        .replace('<', '&lt;')
        .replace('>', '&gt;'),
    );
  return `<table>${rows}</table>`;
}

async function sheetsOfText(text: string, isHeading: IsHeading): Promise<Sheet[]> {
  if (/^[\s,;|]*$/.test(text)) return [];
  if (/^\s*<[a-z!?]/i.test(text)) {
    if (/<(\w+:)?Workbook[\s>]/.test(text) && !/<html[\s>]/i.test(text))
      return readWorkbook(text.trimStart());
    if (/<t[dh][\s>]/i.test(text)) return readWorkbook(asOneTable(text));
  }
  if (/^\s*(<\?xml|<!doctype|<html|\{\\rtf)/i.test(text)) throw new Problem(400, 'tableDamaged');
  if (looksBinary(text)) throw new Problem(400, 'tableEncodingUnknown');
  return [{ name: '', rows: readDelimited(text, isHeading) }];
}

/**
 * The sheets that hold anything, of which there is at least one. The kind of file is told from its bytes.
 * `isHeading` settles the separator of a text file in which titles and legends outnumber the rows.
 */
export async function readTable(content: Buffer, isHeading: IsHeading = () => false): Promise<Sheet[]> {
  // From the start alone, since the library would unpack parts of a whole archive.
  const type = (await fileTypeFromBuffer(content.subarray(0, 28)))?.ext ?? '';
  if (PICTURES.includes(type)) throw new Problem(400, 'tableIsPicture');
  if (type === 'pdf') throw new Problem(400, 'tableIsPdf');
  const sheets = await (WORKBOOKS.includes(type)
    ? readWorkbook(content)
    : sheetsOfText(decodeText(content), isHeading));
  const filled = sheets.filter((sheet) => sheet.rows.length > 0);
  if (filled.length === 0) throw new Problem(400, 'tableEmpty');
  return filled;
}
