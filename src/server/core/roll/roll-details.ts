import { financialYearOf, nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import {
  type DetailField,
  type HomeField,
  homeFields,
  type RollColumns,
} from '../../../shared/core/roll/roll.ts';
import { languageCodes } from '../../../shared/platform/languages.ts';
import { limits } from '../../../shared/platform/limits.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import { asciiDigits, oneLine } from '../../../shared/platform/text.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { cellAt, excerpt } from '../../platform/spreadsheets/cells.ts';
import { parseDayFirstDate } from '../../platform/spreadsheets/day-first-date.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import type { OwnColumn } from './own-columns.ts';
import { dateReaderFor } from './roll-dates.ts';
import { readName } from './roll-names.ts';
import { type ReadRelation, readGender, readRelation } from './roll-relations.ts';
import { type DateReader, hasLostLetters, type Reason, type RollContact } from './roll-row.ts';

export type Home = Partial<Record<HomeField, string>>;

export interface RollDetails {
  details: Partial<Record<DetailField, string>>;
  /** From a title, a relation or an age. Such a detail only fills a blank. */
  guessed: Partial<Record<DetailField, string>>;
  deceased: boolean;
  relation: ReadRelation | undefined;
  home: Home;
  /** The values of the committee's own fields, by column. */
  own: Record<number, string>;
  /** Only in an export of the register. */
  entry: { id: string; parentIds: string[]; spouseIds: string[] } | undefined;
}

const LONGEST_ADDRESS = 500;
const OLDEST = 120;
const YEAR = /^(?:18[5-9]|19\d|20\d)\d$/;
const AGE = /^(\d{1,3})(?:\.\d+)? ?(?:y|yrs?|years?|वर्ष|वर्षे|साल|વર્ષ)?\.?$/i;
const MONTHS_OLD = /^(?:\d|1[01]) ?(?:months?|महीने|महिने|માસ|મહિના)$/i;
const ALIVE = /^(?:no?|0|false|alive|living|जीवित|हयात|ના|હયાત)$/i;
const DEAD = /^(?:y|yes|true|late|dead|died|deceased|expired|हाँ|हां|हो|होय|मृत|मयत|હા)$/i;
const DIED_SOMEDAY = languageCodes.map((language) => translatorOf(language).say('sheets.diedSomeday'));

function yearOfAge(cell: string, thisYear: number): string | undefined {
  const age = MONTHS_OLD.test(asciiDigits(cell)) ? 0 : Number(AGE.exec(asciiDigits(cell))?.[1]);
  return age <= OLDEST ? String(thisYear - age) : undefined;
}

/** From `2025-26`, `FY 25/26`, `2025-2026` or any day of that year. A year alone could be either of two. */
function readFinancialYear(cell: string): string | undefined {
  const [, century = '20', from, to] =
    /^(?:f\.?y\.? ?)?(19|20)?(\d\d) ?[-–/] ?(?:19|20)?(\d\d)$/i.exec(asciiDigits(cell)) ?? [];
  if (from && (Number(from) + 1) % 100 === Number(to)) return `${century}${from}-${to}`;
  const date = parseDayFirstDate(cell.replace(/^(?=mar\w*[ -]+\d+$)/i, '31 '));
  return date && nameOfFinancialYear(financialYearOf(date));
}

/** Gives a reader of what a row says beyond a name and contacts. A cell that cannot be read adds a warning. */
export function detailsReader(
  rows: Row[],
  headings: string[],
  columns: RollColumns,
  ownColumns: OwnColumn[],
): (row: Row, person: RollContact) => RollDetails {
  const thisYear = new Date().getUTCFullYear();
  const readBirth = dateReaderFor(rows.map((row) => cellAt(row, columns.birthDate)));
  const readDeath = dateReaderFor(rows.map((row) => cellAt(row, columns.diedOn)));
  const yearIn = (cell: string): string | undefined =>
    YEAR.test(asciiDigits(cell)) && Number(asciiDigits(cell)) <= thisYear ? asciiDigits(cell) : undefined;

  return (row, person) => {
    function warn(code: Reason['code'], column: number, more?: Values): undefined {
      const values = { value: excerpt(cellAt(row, column)), column: headings[column] ?? '', ...more };
      person.warnings.push({ code, values });
    }
    function read<Value>(
      column: number | undefined,
      parse: (cell: string) => Value | undefined,
      code: Reason['code'] = 'rowCellLeftOut',
    ): Value | undefined {
      const cell = cellAt(row, column);
      return column === undefined || cell === '' ? undefined : (parse(cell) ?? warn(code, column));
    }
    function text(column: number | undefined, limit: number = limits.shortText): string | undefined {
      if (column !== undefined && cellAt(row, column).length > limit)
        return warn('rowLongCellLeftOut', column, { limit });
      return read(column, (cell) => (hasLostLetters(cell) ? undefined : cell));
    }
    function day(column: number | undefined, readDate: DateReader): string | undefined {
      const { date, warning } = readDate(cellAt(row, column));
      const code = warning?.code === 'rowDateInFuture' ? 'rowFutureDayLeftOut' : 'rowDayLeftOut';
      return read(column, (cell) => yearIn(cell) ?? date, code);
    }
    const ids = (column: number | undefined): string[] => cellAt(row, column).match(/\w+/g) ?? [];

    const [entryId] = ids(columns.entryId);
    // An export has the names as the register holds them, and a column for all else.
    const titled = readName(entryId ? '' : (person.name ?? ''));
    const relation = read(columns.relation, readRelation);
    const bornAtAge = yearOfAge(cellAt(row, columns.birthDate), thisYear);
    const birthDate = bornAtAge ? undefined : day(columns.birthDate, readBirth);
    const died = cellAt(row, columns.diedOn);
    const death =
      !ALIVE.test(died) && (DEAD.test(died) || DIED_SOMEDAY.includes(died) || day(columns.diedOn, readDeath));
    const home: Home = known(
      Object.fromEntries(
        homeFields.map((field) => [
          field,
          text(columns[field], field === 'address' ? LONGEST_ADDRESS : undefined),
        ]),
      ),
    );
    if (home.address) home.address = linesOf(row.cells[columns.address ?? 0] ?? '');

    return {
      details: known({
        gender: read(columns.gender, readGender),
        birthDate,
        birthName: text(columns.birthName),
        birthGotra: text(columns.birthGotra),
        occupation: text(columns.occupation),
        memberNumber: asciiDigits(text(columns.memberNumber) ?? ''),
        memberClass: text(columns.memberClass),
        paidUpTo: read(columns.paidUpTo, readFinancialYear, 'rowPaidUpToLeftOut'),
        diedOn: typeof death === 'string' ? death : undefined,
      }),
      guessed: known({
        gender: relation?.gender ?? titled.gender,
        birthDate: birthDate
          ? undefined
          : (bornAtAge ?? read(columns.age, (age) => yearOfAge(age, thisYear))),
      }),
      deceased: titled.isDeceased || Boolean(death),
      relation,
      home,
      own: known(
        Object.fromEntries(
          ownColumns.map(({ column, kind }) => [
            column,
            kind === 'date' ? read(column, parseDayFirstDate, 'rowDayLeftOut') : text(column),
          ]),
        ),
      ),
      entry: entryId
        ? { id: entryId, parentIds: ids(columns.parentIds), spouseIds: ids(columns.spouseIds) }
        : undefined,
    };
  };
}

function linesOf(cell: string): string {
  return cell.split('\n').map(oneLine).filter(Boolean).join('\n');
}

/** Without what is blank. */
export function known(values: Record<string, string | null | undefined>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).filter((entry): entry is [string, string] => !!entry[1]));
}
