import { Problem } from '../../platform/http/problem.ts';
import { type Amount, parseAmount } from '../../platform/tables/amount.ts';
import { cellAt, excerpt, filledCells, headingKey } from '../../platform/tables/cells.ts';
import { dateReadings, parseDayFirstDate } from '../../platform/tables/day-first-date.ts';
import type { Row } from '../../platform/tables/table.ts';
import type { StatementColumns } from './statement-columns.ts';
import { moneyOf, unclearRow } from './statement-money.ts';
import { referencesIn } from './statement-references.ts';

export interface Entry extends Amount {
  line: number;
  date: string;
  dateCell: string;
  /** The cells of `StatementColumns.texts`. */
  texts: string[];
}

/** The whole cell must fit, since "TOTAL GAS" is somebody's narration. */
const SUMMARY =
  /^(?:(?:opening|closing|op|cl)bal(?:ance)?(?:ason|bf|cf)?|(?:balance|bal)?(?:bf|cf|(?:brought|carried)?(?:forward|fwd))|(?:grand|sub|page|transactions?)?totals?(?:amount|debits?|credits?|deposits?|withdrawals?|transactions)?|statementsummary|page(?:no)?\d+(?:of\d+)?|कुल|योग)(?:inr|rs)?\d*$/;
const DATE_SHAPED = /^\p{Nd}{1,4}[-/. ]+[\p{L}\p{M}\p{Nd}]{1,10}[-/. ]+\p{Nd}{2}/u;

function isSummary(cell: string): boolean {
  return cell.length < 50 && SUMMARY.test(headingKey(cell));
}

function textsOf(row: Row, columns: StatementColumns): string[] {
  return columns.texts.map((column) => row.cells[column] ?? '');
}

function moneyCells(row: Row, { debit, credit, amount }: StatementColumns): string[] {
  return [debit, credit, amount].map((column) => cellAt(row, column)).filter((cell) => cell !== '');
}

/** A long narration may run on into a row of its own. */
export function continuedTexts(row: Row, columns: StatementColumns): string[] | undefined {
  const isAlone = row.cells.every((cell, column) => columns.texts.includes(column) || cell.trim() === '');
  return isAlone && !row.cells.some(isSummary) ? textsOf(row, columns) : undefined;
}

/** HDFC puts no quotes round a narration, so a comma in it moves the value date and all after it along. */
function realigned(row: Row, { narration, valueDate, width }: StatementColumns): Row {
  const extra = row.cells.findLastIndex((cell) => cell.trim() !== '') + 1 - width;
  if (extra <= 0) return row;
  if (valueDate === narration + 1 && parseDayFirstDate(cellAt(row, valueDate + extra))) {
    const whole = row.cells.slice(narration, valueDate + extra).join(',');
    return { line: row.line, cells: row.cells.toSpliced(narration, extra + 1, whole) };
  }
  // Elsewhere the comma may as well have split an amount. A note beside the table does no harm.
  if (parseAmount(cellAt(row, width))) throw unclearRow(row.line);
  return row;
}

/** Tells a transaction whose date is spoilt from a legend, or from the bare numbers of a summary. */
function isUndatedTransaction(row: Row, columns: StatementColumns): boolean {
  const narration = cellAt(row, columns.narration);
  const isDescribed = /\p{L}/u.test(narration) && !parseAmount(narration);
  if (moneyCells(row, columns).some(parseAmount)) {
    return isDescribed || DATE_SHAPED.test(cellAt(row, columns.date));
  }
  return /\b(upi|neft|rtgs|imps)\b/i.test(row.cells.join()) && referencesIn(row.cells).length > 0;
}

/** Tells a transaction from a page footer that starts with the date of printing. */
function isDatedTransaction(row: Row, columns: StatementColumns): boolean {
  const money = moneyCells(row, columns);
  if (money.some(parseAmount) || parseAmount(cellAt(row, columns.balance))) return true;
  if (referencesIn(textsOf(row, columns)).length > 0) return true;
  const narration = cellAt(row, columns.narration);
  return narration !== '' && money.length > 0 && !/\bpage\b|generated|printed/i.test(row.cells.join());
}

/** The transaction in a row, or nothing for a title, a total or a footer. One that is unreadable is an error. */
export function entryOf(found: Row, columns: StatementColumns): Entry | undefined {
  const { line } = found;
  const cell = cellAt(found, columns.date);
  const { dayFirst: date, monthFirst } = dateReadings(cell);
  const labels = date ? [cellAt(found, columns.narration)] : filledCells(found);
  if (labels.some(isSummary) && referencesIn(found.cells).length === 0) return undefined;
  if (!date) {
    if (!isUndatedTransaction(found, columns)) return undefined;
    throw new Problem(400, monthFirst ? 'statementMonthFirst' : 'statementDateInvalid', {
      line,
      value: excerpt(cell),
    });
  }
  if (!isDatedTransaction(found, columns)) return undefined;
  const row = realigned(found, columns);
  if (moneyCells(row, columns).length === 0) throw unclearRow(line);
  return { line, date, dateCell: cell, texts: textsOf(row, columns), ...moneyOf(row, columns) };
}
