import { CsvError, type Options, parse } from 'csv-parse/sync';
import { addRow, type Row } from './table.ts';

const LINE_FEED = 0x0a;

/** Undoes the two ways of keeping Excel from reading text as a number, `="007"` and a tab in front, and padding. */
function cellText(cell: string): string {
  return cell.replace(/^="([^"]*)"$|^"([^"]*)" +$/, '$1$2').trim();
}

/** The parser keeps the quote of a cell that was not closed properly. */
function swallowsLines(cells: string[], source: Buffer): boolean {
  return (
    cells.some((cell) => cell.startsWith('"') && cell.includes('\n') && !/" +$/.test(cell)) &&
    !source.includes('"""')
  );
}

/** A quote left open spoils only its own line, and never swallows the rows below. Lines end in LF. */
export function csvRows(text: string, delimiter: string): Row[] {
  const options: Options = {
    delimiter,
    record_delimiter: '\n',
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
  };
  const rows: Row[] = [];
  let unread = Buffer.from(text);
  let line = 1;

  function blankLines(): number {
    let count = 0;
    while (unread[count] === LINE_FEED) count++;
    return count;
  }

  function take(bytes: number, cells: string[]): void {
    addRow(rows, { line: line + blankLines(), cells: cells.map(cellText) });
    for (let at = 0; at < bytes; at++) if (unread[at] === LINE_FEED) line++;
    unread = unread.subarray(bytes);
  }

  function takeRecords(): void {
    let taken = 0;
    parse(unread, {
      ...options,
      on_record(cells: string[], { bytes }): null {
        if (swallowsLines(cells, unread.subarray(0, bytes - taken)))
          throw new CsvError('CSV_QUOTE_NOT_CLOSED', 'A quote is closed on a later row');
        take(bytes - taken, cells);
        taken = bytes;
        return null;
      },
    });
  }

  for (;;) {
    try {
      takeRecords();
      return rows;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      const end = unread.indexOf('\n', blankLines()) + 1 || unread.length;
      take(end, parse(unread.subarray(0, end), { ...options, quote: false })[0] ?? []);
    }
  }
}
