import { oneLine } from '../../../shared/rules/text.ts';
import { Problem } from '../../platform/http/problem.ts';
import { readTable } from '../../platform/tables/read-table.ts';
import { swappedDates } from '../../platform/tables/swapped-dates.ts';
import { checkDataRows, type Sheet } from '../../platform/tables/table.ts';
import { columnsOf, isStatementHeading, type StatementColumns } from './statement-columns.ts';
import { unclearRow } from './statement-money.ts';
import { referencesIn } from './statement-references.ts';
import { continuedTexts, type Entry, entryOf } from './statement-rows.ts';

export interface Statement {
  credits: Credit[];
  debitReferences: string[];
  /** The days of the earliest and the latest transaction. */
  from: string | null;
  to: string | null;
}

export interface Credit {
  line: number;
  date: string;
  amountPaise: number;
  narration: string;
  references: string[];
}

/** A header holds until the next one, even into the next sheet: some banks put each page on its own. */
function entriesOf(sheets: Sheet[]): Entry[] {
  const entries: Entry[] = [];
  let columns: StatementColumns | undefined;
  for (const { rows } of sheets) {
    let last: Entry | undefined;
    let lastLine = 0;
    const firstHeader = Math.max(0, rows.findIndex(columnsOf));
    for (const row of rows.slice(firstHeader)) {
      const header = columnsOf(row);
      columns = header ?? columns;
      if (header || !columns) continue;
      const more = row.line === lastLine + 1 ? continuedTexts(row, columns) : undefined;
      lastLine = row.line;
      if (last && more) {
        last.texts = last.texts.map((text, index) => `${text}\n${more[index] ?? ''}`);
        continue;
      }
      last = entryOf(row, columns);
      if (last) checkDataRows(entries.push(last));
    }
  }
  if (!columns) throw new Problem(400, 'statementNoColumns');
  return entries;
}

/** In a single column of amounts, one without a sign is a credit only if the debits are marked. */
function withSides(entries: Entry[]): Entry[] {
  const marks = new Set(entries.map((entry) => entry.side));
  return entries.map((entry) => {
    if (entry.side || entry.paise === 0) return entry;
    if (marks.has('credit') === marks.has('debit')) throw unclearRow(entry.line);
    return { ...entry, side: marks.has('debit') ? 'credit' : 'debit' };
  });
}

function creditOf({ line, date, paise, texts }: Entry): Credit {
  const narration = oneLine((texts[0] ?? '').replace(/(?<=\d) ?[\r\n]+ *(?=\d)/g, ''));
  return { line, date, amountPaise: paise, narration, references: referencesIn(texts) };
}

/** Reads any bank's statement by the names of its columns. Credits keep the order of the file. */
export async function readStatement(content: Buffer): Promise<Statement> {
  const entries = withSides(entriesOf(await readTable(content, isStatementHeading)));
  if (swappedDates(entries.map((entry) => entry.dateCell)).size > 0)
    throw new Problem(400, 'statementDatesSwapped');
  const on = (side: Entry['side']): Entry[] =>
    entries.filter((entry) => entry.side === side && entry.paise > 0);
  const dates = entries.map((entry) => entry.date).sort();
  return {
    credits: on('credit').map(creditOf),
    debitReferences: referencesIn(on('debit').flatMap((entry) => entry.texts)),
    from: dates[0] ?? null,
    to: dates.at(-1) ?? null,
  };
}
