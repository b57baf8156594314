import { type FamilyMark, type RollColumns, registerColumns } from '../../../shared/core/roll/roll.ts';
import { oneLine } from '../../../shared/platform/text.ts';
import { Problem } from '../../platform/http/problem.ts';
import { cellAt, filledCells } from '../../platform/spreadsheets/cells.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import { checkDataRows, type Row } from '../../platform/spreadsheets/table.ts';
import { type Keeping, type OwnColumn, ownColumnsOf } from './own-columns.ts';
import { isSerialHeading } from './register-headings.ts';
import { markRepeats } from './repeated-rows.ts';
import { recogniseColumns, withChosenColumns } from './roll-columns.ts';
import { looksLikeContact } from './roll-contacts.ts';
import { dateReaderFor } from './roll-dates.ts';
import { detailsReader } from './roll-details.ts';
import { type MarkedRow, markFamilies } from './roll-families.ts';
import { isFooter, isStrayPerson } from './roll-footers.ts';
import { findRollTable, type RollTable } from './roll-header.ts';
import { headingOf } from './roll-headings.ts';
import { readName } from './roll-names.ts';
import { type Layout, type Reason, type RollContact, type RollRow, readPerson } from './roll-row.ts';

export interface Roll {
  /** One for every column. In a file without headings they are the cells of the first person. */
  headings: string[];
  hasHeadings: boolean;
  columns: RollColumns;
  /** The columns that hold something which is not read. */
  ignoredColumns: number[];
  /** The columns that can be kept as the committee's own fields, and those of them that are. */
  offeredColumns: OwnColumn[];
  ownColumns: OwnColumn[];
  markedBy: FamilyMark | null;
  /** It has only names, contacts and join dates. Its names are taken as they are written, with their titles. */
  isPlain: boolean;
  rows: RollRow[];
  /** Why the columns must be picked by hand. There are no rows then. */
  needsColumns?: Reason;
}

export interface ReadingOptions extends Keeping {
  ignoresBlankRows?: boolean | undefined;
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

/** The lines that have a blank one above them. */
function linesAfterBlanks({ below, isText }: RollTable): Set<number> {
  const endOf = ({ line, cells }: Row): number => line + (isText ? cells.join().split('\n').length : 1);
  return new Set(
    below.filter((row, index) => row.line > endOf(below[index - 1] ?? row)).map(({ line }) => line),
  );
}

function peopleOf(
  table: RollTable,
  layout: Layout,
  readDetails: ReturnType<typeof detailsReader>,
  takesYears: boolean,
): MarkedRow[] {
  const { header, above, below } = table;
  const readDate = dateReaderFor(
    [...above, ...below].map((row) => cellAt(row, layout.columns.joined)),
    takesYears,
  );
  const afterBlanks = linesAfterBlanks(table);
  const people: MarkedRow[] = [];
  let followsBlank = false;
  function add(row: Row, contact: RollContact): void {
    const person = { ...contact, ...readDetails(row, contact), family: undefined, digest: '' };
    checkDataRows(people.push({ row, person, followsBlank }));
    followsBlank = false;
  }
  // A list that was laid out for printing repeats these on every page.
  const titles = new Set<string>();
  for (const row of header ? [...above, header] : above) {
    const person = readPerson(row, layout, readDate);
    if (isStrayPerson(person)) add(row, { ...person, problem: { code: 'rowAboveHeadings' } });
    else titles.add(filledCells(row).join());
  }
  for (const row of joinMergedRows(withoutDittos(below), layout)) {
    const person = readPerson(row, layout, readDate);
    const isDoubtful = person.problem || !(person.phone ?? person.email);
    followsBlank ||= afterBlanks.has(row.line);
    // A blank row before a repeated title ends a page, and not a family.
    if (isDoubtful && titles.has(filledCells(row).join())) followsBlank = false;
    else if (!isFooter(row, person)) add(row, person);
  }
  return people;
}

/** Reads a list of members. `chosen` replaces the columns that the headings suggest. */
export async function readRoll(
  content: Buffer,
  chosen?: RollColumns,
  options: ReadingOptions = {},
): Promise<Roll> {
  const table = findRollTable(await readTable(content, (cell) => headingOf(cell) !== undefined));
  const { header, below } = table;
  const headings = headingsOf(table);
  // Any other chosen column may be empty to the end, and so seem not to be there.
  const named = [chosen?.name ?? 0, ...(Array.isArray(options.keep) ? options.keep : [])];
  const beyond = named.find((column) => column >= headings.length);
  if (beyond !== undefined)
    throw new Problem(400, 'rollNoSuchColumn', { number: beyond + 1, last: headings.length });
  const recognised = recogniseColumns(header ? headings : [], below);
  const { needsColumns, ...layout } = chosen
    ? withChosenColumns(recognised, chosen, headings, below)
    : recognised;
  const { columns } = layout;
  const unread = needsColumns ? [] : ignoredColumnsOf(table, headings.length, layout);
  const offeredColumns = header ? ownColumnsOf(unread, headings, below, columns, options) : [];
  const ownColumns = offeredColumns.filter(({ isKept }) => isKept);
  const ignoredColumns = unread.filter((column) => !ownColumns.some((own) => own.column === column));
  const roll = {
    headings,
    hasHeadings: header !== undefined,
    columns,
    ignoredColumns,
    offeredColumns,
    ownColumns,
  };
  if (needsColumns) return { ...roll, rows: [], markedBy: null, isPlain: true, needsColumns };

  const hasOnlyContacts = registerColumns.every((field) => columns[field] === undefined);
  const people = peopleOf(
    table,
    layout,
    detailsReader(below, headings, columns, ownColumns),
    !hasOnlyContacts,
  );
  const markedBy = markFamilies(people, {
    columns,
    serialColumn: unread.find((column) => isSerialHeading(headings[column] ?? '')),
    hasOnlyContacts,
    ignoresBlankRows: options.ignoresBlankRows ?? false,
  });
  const isPlain = hasOnlyContacts && !markedBy;
  const rows = people.map(({ person }) => person);
  for (const row of rows)
    if (row.name && !row.entry && (!isPlain || row.deceased)) row.name = readName(row.name).name;
  markRepeats(rows);
  return { ...roll, rows, markedBy, isPlain };
}
