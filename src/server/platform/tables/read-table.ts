import { Problem } from '../http/problem.ts';
import { decodeText } from './decode-text.ts';
import { type IsHeading, readDelimited } from './read-delimited.ts';
import { readHtml } from './read-html.ts';
import { readWorkbook } from './read-workbook.ts';
import type { Sheet } from './table.ts';

// These match the first bytes in hexadecimal.
/** A zip archive, a compound file, or the bare records of Excel 2 to 4. */
const WORKBOOK = /^(504b0304|d0cf11e0|090[024]0[46]00.{4}1000)/;
/** JPEG, PNG, GIF, TIFF, WebP, HEIC or AVIF, and BMP. */
const PICTURE =
  /^(ffd8ff|89504e47|474946383[79]61|49492a00|4d4d002a|.{16}57454250|0000.{4}66747970|424d.{8}0{8})/;

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[^\P{Cc}\t\n\v\f\r]|[\ufffd\p{Co}]/gu)?.length ?? 0;
  return controls > 2 + sample.length / 20;
}

function sheetsOfText(text: string, isHeading: IsHeading): Sheet[] {
  if (/^[\s,;|]*$/.test(text)) return [];
  if (/^\s*<[a-z!?]/i.test(text)) {
    if (/<(\w+:)?Workbook[\s>]/.test(text) && !/<html[\s>]/i.test(text))
      return readWorkbook(text.trimStart());
    if (/<t[dh][\s>]/i.test(text)) return [{ name: '', rows: readHtml(text) }];
  }
  if (/^\s*(<\?xml|<!doctype|<html|\{\\rtf)/i.test(text) || looksBinary(text)) {
    throw new Problem(400, 'tableDamaged');
  }
  return [{ name: '', rows: readDelimited(text, isHeading) }];
}

/**
 * The sheets that hold anything, of which there is at least one. The kind of file is told from its bytes.
 * `isHeading` settles the separator of a text file in which titles and legends outnumber the rows.
 */
export function readTable(content: Buffer, isHeading: IsHeading = () => false): Sheet[] {
  const start = content.toString('hex', 0, 12);
  if (PICTURE.test(start)) throw new Problem(400, 'tableIsPicture');
  if (/^\W*%PDF-/.test(content.toString('latin1', 0, 1024))) throw new Problem(400, 'tableIsPdf');
  const sheets = WORKBOOK.test(start) ? readWorkbook(content) : sheetsOfText(decodeText(content), isHeading);
  const filled = sheets.filter((sheet) => sheet.rows.length > 0);
  if (filled.length === 0) throw new Problem(400, 'tableEmpty');
  return filled;
}
