import type { KnownCredit, ShownCredit } from '../../../shared/core/statements/contract.ts';
import { oneLine } from '../../../shared/platform/text.ts';
import { Problem } from '../../platform/http/problem.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import { swappedDates } from '../../platform/spreadsheets/swapped-dates.ts';
import { checkDataRows, type Sheet } from '../../platform/spreadsheets/table.ts';
import { chequeNumbersOfRow } from './credit-kinds.ts';
import { markReversals, type Reversals } from './reversals.ts';
import { type BalanceCheck, checkBalances } from './statement-balance.ts';
import {
  columnsOf,
  ignoredHeadings,
  isStatementHeading,
  type Layouts,
  type StatementColumns,
} from './statement-columns.ts';
import { unclearRow } from './statement-money.ts';
import { referencesIn } from './statement-references.ts';
import { continuedTexts, type Entry, entryOf, usualLengthOf, withoutMergedMoney } from './statement-rows.ts';

export interface Statement extends Reversals {
  credits: Credit[];
  debitReferences: string[];
  /** The days of the earliest and the latest transaction. */
  from: string | null;
  to: string | null;
  balance: Omit<BalanceCheck, 'doubted'>;
  hasBalances: boolean;
  ignoredColumns: string[];
}

export interface Movement extends ShownCredit {
  line: number;
}

export interface Credit extends Movement, KnownCredit {
  /** The bank credited it again after a reversal. */
  isRepeated?: boolean;
}

/** A header holds until the next one, even into the next sheet: some banks put each page on its own. */
function entriesOf(sheets: Sheet[], layouts: Layouts): { entries: Entry[]; ignoredColumns: string[] } {
  const ignored = new Set<string>();
  const entries: Entry[] = [];
  let columns: StatementColumns | undefined;
  for (const { rows } of sheets) {
    let last: Entry | undefined;
    let lastLine = 0;
    let usualLength: number | undefined;
    const firstHeader = Math.max(
      0,
      rows.findIndex((row) => columnsOf(row, layouts)),
    );
    for (const found of rows.slice(firstHeader)) {
      const row = columns ? withoutMergedMoney(found, columns) : found;
      const header = columnsOf(row, layouts);
      for (const heading of header ? ignoredHeadings(header) : []) ignored.add(heading);
      columns = header ?? columns;
      if (header || !columns) continue;
      const more = row.line === lastLine + 1 ? continuedTexts(row, columns) : undefined;
      lastLine = row.line;
      if (last && more) {
        last.texts = last.texts.map((text, index) => `${text}\n${more[index] ?? ''}`);
        continue;
      }
      usualLength ??= usualLengthOf(rows.slice(firstHeader), columns);
      last = entryOf(row, columns, usualLength);
      if (last) checkDataRows(entries.push(last));
    }
  }
  if (!columns) throw new Problem(400, 'statementNoColumns');
  return { entries, ignoredColumns: [...ignored] };
}

/** In a single column of amounts, one without a sign is a credit only if the debits are marked. */
function withSides(entries: Entry[]): Entry[] {
  const marks = new Set(entries.map((entry) => entry.side));
  return entries.map((entry) => {
    if (entry.side || entry.paise === 0) return entry;
    if (entry.isFromMerchantList && !marks.has('credit')) return { ...entry, side: 'credit' };
    if (marks.has('credit') === marks.has('debit')) throw unclearRow(entry.line);
    return { ...entry, side: marks.has('debit') ? 'credit' : 'debit' };
  });
}

function movementOf({ line, date, paise, texts }: Entry): Movement {
  const narration = oneLine((texts[0] ?? '').replace(/(?<=\d) ?[\r\n]+ *(?=\d)/g, ''));
  return { line, date, amountPaise: paise, narration, references: referencesIn(texts) };
}

/** Reads any bank's statement by the names of its columns. Credits keep the order of the file. */
export async function readStatement(content: Buffer, layouts: Layouts = {}): Promise<Statement> {
  const { ignoredColumns, ...read } = entriesOf(await readTable(content, isStatementHeading), layouts);
  const entries = withSides(read.entries);
  if (swappedDates(entries.map((entry) => entry.dateCell)).size > 0)
    throw new Problem(400, 'statementDatesSwapped');
  const on = (side: Entry['side']): Entry[] =>
    entries.filter((entry) => entry.side === side && entry.paise > 0);
  const dates = entries.map((entry) => entry.date).sort();
  const { doubted, ...balance } = checkBalances(entries);
  const unbalanced = new Set(doubted);
  const credits = on('credit').map((entry): Credit => {
    const numbers = chequeNumbersOfRow(entry.texts);
    return {
      ...movementOf(entry),
      doubt: entry.doubt,
      ...(numbers.length > 0 && { chequeNumbers: numbers }),
    };
  });
  // A debit that failed took nothing back.
  const debits = on('debit')
    .filter(({ doubt }) => doubt !== 'failed')
    .map(movementOf);
  const reversals = markReversals(credits, debits);
  for (const credit of credits) if (unbalanced.has(credit.line)) credit.doubt ??= 'unbalanced';
  return {
    credits,
    ...reversals,
    debitReferences: [...new Set(debits.flatMap(({ references }) => references))],
    balance,
    hasBalances: entries.some(({ balancePaise }) => balancePaise !== undefined),
    ignoredColumns,
    from: dates[0] ?? null,
    to: dates.at(-1) ?? null,
  };
}
