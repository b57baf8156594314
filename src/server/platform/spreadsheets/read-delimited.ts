import { csvRows } from './csv-rows.ts';
import type { Row } from './table.ts';

export type IsHeading = (cell: string) => boolean;

/** The comma is last, since it is the likeliest to be part of a cell. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LINES = 300;
const SAMPLE_CHARACTERS = 300_000;

/** Known headings count most, then how many rows share a width, then that width. */
function scoreOf(sample: string, separator: string, isHeading: IsHeading): number {
  const lines = sample.split('\n');
  const rowsByWidth = new Map<number, number>();
  let headings = 0;
  let strayQuotes = 0;
  for (const { line, cells } of csvRows(sample, separator)) {
    if (cells.some((cell) => cell.startsWith('"'))) strayQuotes++;
    else if (cells.length > 1) {
      headings = Math.max(headings, cells.filter(isHeading).length);
      const isProse = separator === ',' && !/,[^ ]/.test(lines[line - 1] ?? '');
      rowsByWidth.set(cells.length, (rowsByWidth.get(cells.length) ?? 0) + (isProse ? 0.5 : 1));
    }
  }
  const shape = Math.max(0, ...[...rowsByWidth].map(([width, rows]) => rows + 1 - 1 / width));
  return (headings > 1 ? headings * SAMPLE_LINES * 3 : 0) + shape - strayQuotes;
}

function separatorOf(text: string, isHeading: IsHeading): string {
  const sample = text.trimStart().slice(0, SAMPLE_CHARACTERS).split('\n', SAMPLE_LINES).join('\n');
  const scores = SEPARATORS.map((separator) => scoreOf(sample, separator, isHeading));
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

export function readDelimited(source: string, isHeading: IsHeading): Row[] {
  // Some programs on Windows end a line with CR CR LF, and a file with Ctrl-Z or zeros.
  const text = source
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replaceAll('\x1a', '')
    .replaceAll('\0', '');
  const declared = /^("?)sep=([^\n"])\1[,;\t ]*\n/i.exec(text)?.[2];
  const rows = csvRows(text, declared ?? separatorOf(text, isHeading));
  return declared ? rows.filter(({ line }) => line > 1) : rows;
}
