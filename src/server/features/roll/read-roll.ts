import type { Values } from '../../../shared/contract/problem.ts';
import type { ErrorCode } from '../../../shared/messages/catalogues.ts';
import type { RollColumns } from '../../../shared/rules/roll.ts';
import { oneLine } from '../../../shared/rules/text.ts';
import { cellAt, filledCells } from '../../platform/tables/cells.ts';
import { readTable } from '../../platform/tables/read-table.ts';
import { checkDataRows, type Row } from '../../platform/tables/table.ts';
import { missingColumn, recogniseColumns } from './roll-columns.ts';
import { looksLikeContact } from './roll-contacts.ts';
import { dateReaderFor } from './roll-dates.ts';
import { isFooter, isStrayPerson } from './roll-footers.ts';
import { findRollTable, type RollTable } from './roll-header.ts';
import { headingOf } from './roll-headings.ts';
import { type Person, readPerson } from './roll-row.ts';

export interface Roll {
  /** One for every column. In a file without headings they are the cells of the first person. */
  headings: string[];
  columns: RollColumns;
  rows: RollRow[];
  /** Why the columns must be picked by hand. There are no rows then. */
  needsColumns?: { code: ErrorCode; values?: Values };
}

export type RollRow = Person;

function headingsOf({ header, below }: RollTable): string[] {
  const shown = header ?? below.find((row) => row.cells.some(looksLikeContact)) ?? below[0];
  const widthOf = (row: Row | undefined): number =>
    1 + (row?.cells.findLastIndex((cell) => cell.trim()) ?? 0);
  const length = below.reduce((most, row) => Math.max(most, widthOf(row)), widthOf(shown));
  return Array.from({ length }, (_, column) => oneLine(shown?.cells[column] ?? ''));
}

function peopleOf({ header, above, below }: RollTable, columns: RollColumns): RollRow[] {
  const readDate = dateReaderFor([...above, ...below].map((row) => cellAt(row, columns.joined)));
  const people: RollRow[] = [];
  // A list that was laid out for printing repeats these on every page.
  const titles = new Set<string>();
  for (const row of header ? [...above, header] : above) {
    const person = readPerson(row, columns, readDate);
    if (isStrayPerson(person)) people.push({ ...person, problem: { code: 'rowAboveHeadings' } });
    else titles.add(filledCells(row).join());
  }
  for (const row of below) {
    const person = readPerson(row, columns, readDate);
    if (isFooter(row, person) || (person.problem && titles.has(filledCells(row).join()))) continue;
    checkDataRows(people.push(person));
  }
  return people;
}

/** Reads a list of members. `chosen` wholly replaces the columns that the headings suggest. */
export async function readRoll(content: Buffer, chosen?: RollColumns): Promise<Roll> {
  const table = findRollTable(await readTable(content, (cell) => headingOf(cell) !== undefined));
  const headings = headingsOf(table);
  const { columns, doubt } = chosen
    ? { columns: chosen, doubt: missingColumn(chosen) }
    : recogniseColumns(table.header ? headings : [], table.below);
  if (doubt) return { headings, columns, rows: [], needsColumns: doubt };
  return { headings, columns, rows: peopleOf(table, columns) };
}
