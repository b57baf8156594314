import type { ImportReport } from '../../../shared/core/roll/contract.ts';
import { refusalReasons } from '../../../shared/core/roll/roll.ts';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import type { PlannedRow } from './plan.ts';
import type { Roll } from './read-roll.ts';

export function countRefusals(rows: PlannedRow[]): ImportReport['refusals'] {
  return refusalReasons
    .map((code) => ({ code, count: rows.filter(({ problem }) => problem?.code === code).length }))
    .filter(({ count }) => count > 0);
}

/** The refused rows under their own headings, so that the file can be corrected and imported. */
export function refusedCsv({ say }: Translator, roll: Roll, rows: PlannedRow[]): string | null {
  const refused = rows.flatMap(({ line, cells, problem }) => {
    if (!problem) return [];
    const reason = say(`errors.${problem.code as ErrorCode}`, problem.values);
    return [[...roll.headings.map((_, column) => cells[column] ?? ''), line, reason]];
  });
  if (refused.length === 0) return null;
  const headings = roll.headings.map((heading) => (roll.hasHeadings ? heading : ''));
  return writeTable('csv', [...headings, say('sheets.line'), say('common.reason')], refused).toString();
}
