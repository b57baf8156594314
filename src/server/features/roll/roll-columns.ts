import { type RollColumns, rollFields } from '../../../shared/rules/roll.ts';
import { cellAt, excerpt } from '../../platform/tables/cells.ts';
import type { Row } from '../../platform/tables/table.ts';
import { headingOf } from './roll-headings.ts';
import { hasLostLetters, type Reason } from './roll-row.ts';

export interface Recognised {
  columns: RollColumns;
  doubt: Reason | undefined;
}

export function missingColumn(columns: RollColumns): Reason | undefined {
  if ((columns.name ?? columns.surname) === undefined) return { code: 'rollNoNameColumn' };
  return (columns.phone ?? columns.email) === undefined ? { code: 'rollNoContactColumn' } : undefined;
}

export function recogniseColumns(headings: string[], rows: Row[]): Recognised {
  const known = headings.flatMap((text, column) => {
    const heading = headingOf(text);
    if (!heading) return [];
    // An empty "Mobile" must not hide a full "Phone".
    const isUsed = rows.some((row) => cellAt(row, column) !== '');
    return [{ ...heading, text, column, rank: heading.rank + (isUsed ? 10 : 0), isUsed }];
  });
  known.sort((one, other) => other.rank - one.rank);

  const columns: RollColumns = {};
  let tie: Reason | undefined;
  for (const field of rollFields) {
    const [first, second] = known.filter((heading) => heading.field === field);
    if (first?.isUsed && first.rank === second?.rank) {
      tie ??= { code: 'rollColumnsAlike', values: { first: first.text, second: second.text } };
    } else if (first) columns[field] = first.column;
  }
  if (known.some((heading) => heading.isPart && heading.column !== columns.name) && !tie) {
    delete columns.middleName;
    delete columns.surname;
  }

  const missing: Reason | undefined =
    columns.name === undefined ? { code: 'rollNoNameColumn' } : missingColumn(columns);
  const lost = missing && headings.find(hasLostLetters);
  return {
    columns,
    doubt: tie ?? (lost ? { code: 'rollLettersLost', values: { value: excerpt(lost) } } : missing),
  };
}
