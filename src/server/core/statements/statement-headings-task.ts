import type { StatementHeadings } from '../../../shared/core/statements/contract.ts';
import { Problem } from '../../platform/http/problem.ts';
import { parseAmount } from '../../platform/spreadsheets/amount.ts';
import { cellAt, excerpt, filledCells } from '../../platform/spreadsheets/cells.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import { headingsOf, isStatementHeading, layoutKeyOf, suggestColumns } from './statement-columns.ts';
import { readingsOfDateCell } from './statement-rows.ts';
import type { StatementFile } from './statement-task.ts';

const ROWS_SEARCHED = 200;
/** A row of asterisks or an opening balance may stand between the headings and the first transaction. */
const ROWS_TO_FIRST = 4;

function isDate(cell: string): boolean {
  return readingsOfDateCell(cell).dayFirst !== undefined;
}

function isTransaction(row: Row): boolean {
  const cells = filledCells(row);
  return cells.some(isDate) && cells.some(parseAmount);
}

function isHeadings(row: Row): boolean {
  const cells = filledCells(row);
  return cells.length > 2 && !cells.some((cell) => isDate(cell) || parseAmount(cell));
}

/** For the column picker: the widest row of words that stands just above a transaction, with examples from below. */
export async function run({ content, layouts }: StatementFile): Promise<StatementHeadings> {
  const sheets = await readTable(Buffer.from(content), isStatementHeading);
  const rows = sheets.flatMap((sheet) => sheet.rows.slice(0, ROWS_SEARCHED));
  const [header] = rows
    .filter(
      (row, index) => isHeadings(row) && rows.slice(index + 1, index + 1 + ROWS_TO_FIRST).some(isTransaction),
    )
    .sort((one, other) => filledCells(other).length - filledCells(one).length);
  if (!header) throw new Problem(400, 'statementNoHeadings');
  const transactions = rows.slice(rows.indexOf(header)).filter(isTransaction);
  const headings = headingsOf(header.cells);
  return {
    headings,
    examples: headings.map((_, column) =>
      [...new Set(transactions.map((row) => excerpt(cellAt(row, column))))].filter(Boolean).slice(0, 2),
    ),
    columns: layouts[layoutKeyOf(headings)] ?? suggestColumns(headings),
  };
}
