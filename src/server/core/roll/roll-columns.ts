import { contactFields, type RollColumns } from '../../../shared/core/roll/roll.ts';
import { cellAt, excerpt, headingKey } from '../../platform/spreadsheets/cells.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import { holdsMemberClasses, registerFieldOf } from './register-headings.ts';
import { emailIn, looksLikeContact, looksLikeMobile } from './roll-contacts.ts';
import { type Heading, headingOf, isAboutSomethingElse, isCountryCodeHeading } from './roll-headings.ts';
import { hasLostLetters, type Layout, type Reason } from './roll-row.ts';

export interface Recognised extends Layout {
  /** Why the columns must be picked by hand. */
  needsColumns: Reason | undefined;
}

interface Column extends Heading {
  text: string;
  column: number;
  isUsed: boolean;
}

const CELLS_SAMPLED = 50;
const SHARE_OF_CELLS_NEEDED = 0.7;

/** A list needs no contacts. But if it has some that nothing would read, the committee is asked. */
function missingColumn(columns: RollColumns, headings: string[], rows: Row[]): Reason | undefined {
  if ((columns.name ?? columns.surname) === undefined) return { code: 'rollNoNameColumn' };
  if ((columns.phone ?? columns.email) !== undefined) return undefined;
  const holdsContacts = (heading: string, column: number): boolean =>
    !Object.values(columns).includes(column) &&
    !isAboutSomethingElse(heading) &&
    sampleOf(rows, column).some(looksLikeContact);
  return headings.some(holdsContacts) ? { code: 'rollNoContactColumn' } : undefined;
}

function sampleOf(rows: Row[], column: number): string[] {
  const cells: string[] = [];
  for (const row of rows) {
    const cell = cellAt(row, column);
    if (cell !== '' && cells.push(cell) === CELLS_SAMPLED) break;
  }
  return cells;
}

/** Values can tell what a heading does not: Google Forms heads its column of addresses "Username". */
function meaningOf(text: string, sample: string[]): Heading | undefined {
  const heading = headingOf(text);
  const holds = (isOne: (cell: string) => unknown): boolean =>
    sample.filter(isOne).length > sample.length * SHARE_OF_CELLS_NEEDED;
  if (heading?.field === 'name' || isAboutSomethingElse(text)) return heading;
  if (heading?.field !== 'email' && holds(emailIn)) return { field: 'email', rank: 0 };
  if ((!heading || heading.field === 'email') && holds(looksLikeMobile)) return { field: 'phone', rank: 0 };
  return heading;
}

/** Two phone columns under different headings need no question, since each row gets the best of them. */
function areAlike(first: Column, second: Column): boolean {
  if (!first.isUsed || first.rank !== second.rank) return false;
  return first.field !== 'phone' || first.rank === 0 || headingKey(first.text) === headingKey(second.text);
}

/** Of two columns for one field, the first that holds anything. */
function registerColumnsOf(headings: string[], rows: Row[]): RollColumns {
  const columns: RollColumns = {};
  for (const [column, heading] of headings.entries()) {
    const field = headingOf(heading) ? undefined : registerFieldOf(heading);
    const first = field && columns[field];
    if (field && (first === undefined || sampleOf(rows, first).length === 0)) columns[field] = column;
  }
  const classes = headings.findIndex((heading, column) =>
    holdsMemberClasses(heading, sampleOf(rows, column)),
  );
  if (classes >= 0) columns.memberClass ??= classes;
  return columns;
}

export function recogniseColumns(allHeadings: string[], rows: Row[]): Recognised {
  // In an export of the register, the columns after the id are the committee's own, whatever they are called.
  const idColumn = allHeadings.findIndex((heading) => registerFieldOf(heading) === 'entryId');
  const headings = idColumn < 0 ? allHeadings : allHeadings.slice(0, idColumn + 1);
  const columns = registerColumnsOf(headings, rows);
  const known = headings.flatMap((text, column): Column[] => {
    if (Object.values(columns).includes(column)) return [];
    const sample = sampleOf(rows, column);
    const heading = meaningOf(text, sample);
    return heading ? [{ ...heading, text, column, isUsed: sample.length > 0 }] : [];
  });
  // An empty "Mobile" must not hide a full "Phone".
  known.sort((one, other) => Number(other.isUsed) - Number(one.isUsed) || other.rank - one.rank);

  let tie: Reason | undefined;
  for (const field of contactFields) {
    const [first, second] = known.filter((heading) => heading.field === field);
    if (first && second?.isUsed && areAlike(first, second)) {
      if (first.rank > 0)
        tie ??= { code: 'rollColumnsAlike', values: { first: first.text, second: second.text } };
    } else if (first) columns[field] = first.column;
  }
  if (known.some((heading) => heading.isPart && heading.column !== columns.name) && !tie) {
    delete columns.middleName;
    delete columns.surname;
  }

  const spare = (field: 'phone' | 'email'): number[] =>
    known
      .filter((one) => one.field === field && one.rank > 0 && one.column !== columns[field])
      .map(({ column }) => column);
  const missing: Reason | undefined =
    columns.name === undefined ? { code: 'rollNoNameColumn' } : missingColumn(columns, headings, rows);
  const lost = missing && headings.find(hasLostLetters);
  const countryCode = headings.findIndex(isCountryCodeHeading);
  return {
    columns,
    countryCode: countryCode < 0 ? undefined : countryCode,
    spare: { phone: spare('phone'), email: spare('email') },
    needsColumns: tie ?? (lost ? { code: 'rollLettersLost', values: { value: excerpt(lost) } } : missing),
  };
}

/** The spare columns go with the recognised one. Whoever chooses another column gets that alone. */
export function withChosenColumns(
  recognised: Layout,
  columns: RollColumns,
  headings: string[],
  rows: Row[],
): Recognised {
  const spare = (field: 'phone' | 'email'): number[] =>
    columns[field] !== undefined && columns[field] === recognised.columns[field]
      ? recognised.spare[field].filter((column) => !Object.values(columns).includes(column))
      : [];
  return {
    columns,
    countryCode: recognised.countryCode,
    spare: { phone: spare('phone'), email: spare('email') },
    needsColumns: missingColumn(columns, headings, rows),
  };
}
