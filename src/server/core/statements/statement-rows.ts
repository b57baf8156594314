import type { CreditDoubt } from '../../../shared/core/payments/verdicts.ts';
import { Problem } from '../../platform/http/problem.ts';
import { type Amount, parseAmount } from '../../platform/spreadsheets/amount.ts';
import { cellAt, excerpt, filledCells, headingKey } from '../../platform/spreadsheets/cells.ts';
import {
  type DateReadings,
  dateReadings,
  parseDayFirstDate,
} from '../../platform/spreadsheets/day-first-date.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import type { StatementColumns } from './statement-columns.ts';
import { balanceOf, isMerchantList, isNegativeWithdrawal, moneyOf, unclearRow } from './statement-money.ts';
import { referencesIn } from './statement-references.ts';
import { doubtOfRow } from './statement-status.ts';

export interface Entry extends Amount {
  line: number;
  date: string;
  dateCell: string;
  /** The cells of `StatementColumns.texts`. */
  texts: string[];
  balancePaise: number | undefined;
  doubt: CreditDoubt | undefined;
  isFromMerchantList: boolean;
  isNegativeWithdrawal: boolean;
}

/** The whole cell must fit, since "TOTAL GAS" is somebody's narration. */
const SUMMARY =
  /^(?:(?:opening|closing|op|cl)bal(?:ance)?(?:ason|bf|cf)?|(?:balance|bal)?(?:bf|cf|(?:brought|carried)?(?:forward|fwd))|(?:grand|sub|page|transactions?)?totals?(?:amount|debits?|credits?|deposits?|withdrawals?|transactions)?|statementsummary|page(?:no)?\d+(?:of\d+)?|कुल|योग)(?:inr|rs)?\d*$/;
const DATE_SHAPED = /^\p{Nd}{1,4}[-/. ]+[\p{L}\p{M}\p{Nd}]{1,10}[-/. ]+\p{Nd}{2}/u;

function isSummary(cell: string): boolean {
  return cell.length < 50 && SUMMARY.test(headingKey(cell));
}

/** A cell may hold the value date too, after the transaction's. */
export function readingsOfDateCell(cell: string): DateReadings {
  const whole = dateReadings(cell);
  if (whole.dayFirst || whole.monthFirst) return whole;
  const words = cell.split(' ');
  const half = Math.floor(words.length / 2);
  const [first = '', second = ''] = cell.includes('(')
    ? cell.split(/[()]/)
    : [words.slice(0, half).join(' '), words.slice(half).join(' ')];
  return parseDayFirstDate(second) ? dateReadings(first) : whole;
}

function textsOf(row: Row, columns: StatementColumns): string[] {
  return columns.texts.map((column) => row.cells[column] ?? '');
}

function moneyCells(row: Row, { debit, credit, amount }: StatementColumns): string[] {
  return [debit, credit, amount].map((column) => cellAt(row, column)).filter((cell) => cell !== '');
}

/** An amount that is merged down over several rows moved only once, so the later rows go on with its narration. */
export function withoutMergedMoney(row: Row, { debit, credit, amount }: StatementColumns): Row {
  const { mergedDown = [] } = row;
  if (!mergedDown.some((column) => [debit, credit, amount].includes(column))) return row;
  return {
    line: row.line,
    cells: row.cells.map((cell, column) => (mergedDown.includes(column) ? '' : cell)),
  };
}

/** A long narration may run on into a row of its own. */
export function continuedTexts(row: Row, columns: StatementColumns): string[] | undefined {
  const isAlone = row.cells.every((cell, column) => columns.texts.includes(column) || cell.trim() === '');
  return isAlone && !row.cells.some(isSummary) ? textsOf(row, columns) : undefined;
}

/** How many cells a transaction has when no comma has split it. */
export function usualLengthOf(rows: Row[], { date, headings }: StatementColumns): number {
  const whole = rows.filter((row) => row.cells.length >= headings.length && /\d/.test(row.cells[date] ?? ''));
  return whole.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
}

/** Whether a comma between two of these cells could be the one in `1,501.00` or `501,00`. */
function maySplitAmount(cells: string[]): boolean {
  return cells.some((cell, index) => /(?<!\.\d)\d$/.test(cell) && /^\d/.test(cells[index + 1] ?? ''));
}

function hasPaise(row: Row, columns: StatementColumns): boolean {
  return moneyCells(row, columns).some((cell) => /\.\d\d/.test(cell));
}

/** Some banks put no quotes round a narration, so a comma in it moves all the later cells along. */
function realigned(row: Row, columns: StatementColumns, usualLength: number): Row {
  const { narration, valueDate, headings } = columns;
  const overflow = row.cells.findLastIndex((cell) => cell.trim() !== '') + 1 - headings.length;
  const extra = Math.max(overflow, row.cells.length - usualLength);
  if (extra <= 0) return row;
  const pieces = row.cells.slice(narration, narration + extra + 1);
  const joined = { line: row.line, cells: row.cells.toSpliced(narration, extra + 1, pieces.join(',')) };
  if (valueDate === narration + 1 && parseDayFirstDate(cellAt(joined, valueDate))) return joined;
  const isPushedOut = parseAmount(cellAt(row, headings.length)) !== undefined;
  // A note beside the table does no harm.
  const isNote = overflow > 0 && !isPushedOut && moneyCells(row, columns).every(parseAmount);
  const isWords = pieces.slice(1).every((piece) => /\p{L}/u.test(piece) && !parseAmount(piece));
  if (isWords && !isNote) return joined;
  if (!isPushedOut) return row;
  const holdsMoney = pieces.slice(1).some((piece) => piece.includes('.') && parseAmount(piece));
  if (holdsMoney || !hasPaise(joined, columns) || maySplitAmount(row.cells.slice(narration + 1)))
    throw unclearRow(row.line);
  return joined;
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
export function entryOf(found: Row, columns: StatementColumns, usualLength: number): Entry | undefined {
  const { line } = found;
  const cell = cellAt(found, columns.date);
  const { dayFirst: date, monthFirst } = readingsOfDateCell(cell);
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
  const row = realigned(found, columns, usualLength);
  if (moneyCells(row, columns).length === 0) throw unclearRow(line);
  const [balancePaise, doubt] = [balanceOf(row, columns), doubtOfRow(row, columns)];
  return {
    line,
    date,
    dateCell: cell,
    texts: textsOf(row, columns),
    balancePaise,
    doubt,
    isFromMerchantList: isMerchantList(columns),
    isNegativeWithdrawal: isNegativeWithdrawal(row, columns),
    ...moneyOf(row, columns),
  };
}
