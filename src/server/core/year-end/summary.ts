import { sumNames } from '../../../shared/core/year-end/sums.ts';
import type { Cell, Sheet } from '../../platform/spreadsheets/sheet.ts';

export interface SummaryRow {
  label: string;
  figures: number[];
  /** A `part` is counted in the row above it. */
  look?: 'part' | 'total';
}

export interface SummaryTable {
  title: string;
  headings: string[];
  /** Otherwise its figures are paise. */
  isCounts?: boolean;
  rows: SummaryRow[];
}

/** What the workbook's first sheet and the PDF both say. */
export interface Summary {
  title: string;
  association: string;
  facts: string[];
  tables: SummaryTable[];
}

export function summarySheet({ title, association, facts, tables }: Summary): Sheet {
  const rowsOf = ({ title, headings, isCounts, rows }: SummaryTable): Cell[][] => [
    [],
    [title, ...headings],
    ...rows.map(({ label, figures, look }) => [
      look === 'part' ? `    ${label}` : label,
      ...figures.map((figure) => (isCounts ? figure : figure / 100)),
    ]),
  ];
  return {
    // Only a column with a heading is given a width.
    headings: [title, ...sumNames.map(() => '')],
    rows: [[association], ...facts.map((fact) => [fact]), ...tables.flatMap(rowsOf)],
  };
}
