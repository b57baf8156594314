import type { RollColumns } from '../../../shared/core/roll/roll.ts';
import { oneLine } from '../../../shared/platform/text.ts';
import { cellAt, filledCells } from '../../platform/spreadsheets/cells.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import { checkDataRows, type Row } from '../../platform/spreadsheets/table.ts';
import { recogniseColumns, withChosenColumns } from './roll-columns.ts';
import { looksLikeContact } from './roll-contacts.ts';
import { dateReaderFor } from './roll-dates.ts';
import { isFooter, isStrayPerson } from './roll-footers.ts';
import { findRollTable, type RollTable } from './roll-header.ts';
import { headingOf } from './roll-headings.ts';
import { type Layout, type Reason, type RollRow, readPerson } from './roll-row.ts';

export interface Roll {
  /** One for every column. In a file without headings they are the cells of the first person. */
  headings: string[];
  hasHeadings: boolean;
  columns: RollColumns;
  /** The columns that hold something which is not read. */
  ignoredColumns: number[];
  rows: RollRow[];
  /** Why the columns must be picked by hand. There are no rows then. */
  needsColumns?: Reason;
}

function headingsOf({ header, below }: RollTable): string[] {
  const shown = header ?? below.find((row) => row.cells.some(looksLikeContact)) ?? below[0];
  const widthOf = (row: Row | undefined): number =>
    1 + (row?.cells.findLastIndex((cell) => cell.trim()) ?? 0);
  const length = below.reduce((most, row) => Math.max(most, widthOf(row)), widthOf(shown));
  return Array.from({ length }, (_, column) => oneLine(shown?.cells[column] ?? ''));
}

function ignoredColumnsOf(
  { header, below }: RollTable,
  width: number,
  { columns, spare, countryCode }: Layout,
): number[] {
  const used = new Set([...Object.values(columns), ...spare.phone, ...spare.email, countryCode]);
  return Array.from({ length: width }, (_, column) => column).filter(
    (column) => !used.has(column) && (header?.cells[column] || below.some((row) => row.cells[column])),
  );
}

/** A name that is merged over several rows is one person, whose contacts may stand in any of them. */
function joinMergedRows(rows: Row[], { columns, spare }: Layout): Row[] {
  const nameColumns = [columns.name, columns.middleName, columns.surname].filter((one) => one !== undefined);
  const contactColumns = [columns.phone, columns.email, ...spare.phone, ...spare.email].filter(
    (one) => one !== undefined,
  );
  const joined: Row[] = [];
  for (const row of rows) {
    const isMerged = (column: number): boolean => row.mergedDown?.includes(column) ?? false;
    const isOwn = (column: number): boolean => !isMerged(column) && cellAt(row, column) !== '';
    const above = joined.at(-1);
    if (!above || !isMerged(nameColumns[0] ?? 0) || nameColumns.some(isOwn)) {
      joined.push({ ...row, cells: [...row.cells] });
      continue;
    }
    for (const column of contactColumns.filter(isOwn))
      above.cells[column] = [cellAt(above, column), cellAt(row, column)].filter(Boolean).join(' / ');
  }
  return joined;
}

const DITTO = /^(?:-+ ?(?:do|["”]|,,) ?-+|ditto|["”〃]|''|,,)$/i;

/** A ditto mark stands for the cell above it, as a merged cell does. */
function withoutDittos(rows: Row[]): Row[] {
  let above: string[] = [];
  return rows.map((row) => {
    above = row.cells.map((cell, column) => (DITTO.test(cell.trim()) ? (above[column] ?? '') : cell));
    return { ...row, cells: above };
  });
}

function peopleOf({ header, above, below }: RollTable, layout: Layout): RollRow[] {
  const readDate = dateReaderFor([...above, ...below].map((row) => cellAt(row, layout.columns.joined)));
  const people: RollRow[] = [];
  // A list that was laid out for printing repeats these on every page.
  const titles = new Set<string>();
  for (const row of header ? [...above, header] : above) {
    const person = readPerson(row, layout, readDate);
    if (isStrayPerson(person)) people.push({ ...person, problem: { code: 'rowAboveHeadings' } });
    else titles.add(filledCells(row).join());
  }
  for (const row of joinMergedRows(withoutDittos(below), layout)) {
    const person = readPerson(row, layout, readDate);
    if (isFooter(row, person) || (person.problem && titles.has(filledCells(row).join()))) continue;
    checkDataRows(people.push(person));
  }
  return people;
}

/** Reads a list of members. `chosen` replaces the columns that the headings suggest. */
export async function readRoll(content: Buffer, chosen?: RollColumns): Promise<Roll> {
  const table = findRollTable(await readTable(content, (cell) => headingOf(cell) !== undefined));
  const headings = headingsOf(table);
  const recognised = recogniseColumns(table.header ? headings : [], table.below);
  const { needsColumns, ...layout } = chosen ? withChosenColumns(recognised, chosen) : recognised;
  const roll = { headings, hasHeadings: table.header !== undefined, columns: layout.columns };
  if (needsColumns) return { ...roll, ignoredColumns: [], rows: [], needsColumns };
  return {
    ...roll,
    ignoredColumns: ignoredColumnsOf(table, headings.length, layout),
    rows: peopleOf(table, layout),
  };
}
