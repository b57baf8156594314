import type { BiodataReport, BiodataRow } from '../../../shared/matrimony/profile-import/contract.ts';
import { groupRefusals } from '../../../shared/matrimony/profile-import/import.ts';
import { inEnglish } from '../../../shared/platform/translator.ts';
import { detailOf } from '../../platform/http/problem-body.ts';
import { excerpt } from '../../platform/spreadsheets/cells.ts';

function warningsOf({ reading, warnings }: BiodataRow): string[] {
  const doubts = reading.values.flatMap(({ note, source }) =>
    note ? `"${excerpt(source)}": ${inEnglish(`biodataReader.notes.${note}`)}.` : [],
  );
  return [...doubts, ...warnings.map(detailOf)];
}

export function printJson(
  { rows, columns, ignoredTabs, counts, batchId }: BiodataReport,
  photos?: object,
): void {
  const shown = rows.map((row) => {
    const { line, tab, number, action, details, problem } = row;
    return {
      line,
      details,
      problem: problem && detailOf(problem),
      warnings: warningsOf(row),
      action,
      tab,
      number,
    };
  });
  const ignoredColumns = columns.flatMap(({ isIgnored, number, heading }) =>
    isIgnored ? { column: number, heading } : [],
  );
  console.log(JSON.stringify({ rows: shown, ignoredColumns, ignoredTabs, counts, batchId, photos }));
}

function printRow({ tab, line, details }: BiodataRow, remark: string): void {
  const row = inEnglish('terminal.import.row', { line: String(line), name: details.name ?? '', remark });
  console.log(tab ? `${tab}: ${row}` : row);
}

export function printReport({ rows, columns, ignoredTabs }: BiodataReport): void {
  const ignored = columns.flatMap(({ isIgnored, number, heading }) =>
    isIgnored ? `${heading} (${number})` : [],
  );
  if (ignored.length > 0) console.log(inEnglish('roll.import.ignored', { columns: ignored.join(', ') }));
  if (ignoredTabs.length > 0)
    console.log(inEnglish('profileImport.ignoredTabs', { tabs: ignoredTabs.join(', ') }));
  for (const row of rows.filter(({ action }) => action === 'add')) {
    const warnings = warningsOf(row);
    if (warnings.length > 0) printRow(row, warnings.join(' '));
  }
  for (const { group, rows: refused } of groupRefusals(rows)) {
    console.log(inEnglish(`profileImport.refusals.${group}`, { count: refused.length }));
    for (const row of refused) {
      const hint =
        row.mayBeNamesake && inEnglish('terminal.importProfiles.admitHint', { place: String(row.place) });
      printRow(row, [row.problem && detailOf(row.problem), hint].filter(Boolean).join(' '));
    }
  }
}
