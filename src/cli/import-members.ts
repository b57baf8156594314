import { writeFile } from 'node:fs/promises';
import { readAssociation } from '../server/core/association/queries.ts';
import { runImportTask } from '../server/core/roll/tasks.ts';
import { detailOf } from '../server/platform/http/problem-body.ts';
import { causeOf, OperatorError } from '../server/platform/operator-error.ts';
import type { ImportReport, ImportRow } from '../shared/core/roll/contract.ts';
import { type RollColumns, rollFields } from '../shared/core/roll/roll.ts';
import type { ErrorCode } from '../shared/platform/catalogues.ts';
import { inEnglish } from '../shared/platform/translator.ts';
import { readTableFile } from './read-table-file.ts';
import { withInstallation } from './with-installation.ts';

interface Options {
  dryRun?: boolean;
  json?: boolean;
  column?: string[];
  keep?: string[];
  ignoreBlankRows?: boolean;
  admit?: string[];
  refused?: string;
}

/** From `name=2`, counted from 1 as a person does. */
function columnsIn(choices: string[] | undefined): RollColumns | undefined {
  const pairs = choices?.map((choice) => {
    const [, name, number] = /^(\w+)=([1-9]\d*)$/.exec(choice) ?? [];
    if (rollFields.some((known) => known === name)) return [name, Number(number) - 1];
    throw new OperatorError('terminal.import.columnInvalid', { fields: rollFields.join(', ') });
  });
  return pairs && Object.fromEntries(pairs);
}

function linesIn(choices: string[] = []): number[] {
  if (choices.every((choice) => /^\d+$/.test(choice))) return choices.map(Number);
  throw new OperatorError('terminal.import.admitInvalid');
}

function keptIn(choices: string[] | undefined): number[] | 'all' | undefined {
  if (choices?.includes('all')) return 'all';
  if (choices?.some((choice) => !/^[1-9]\d*$/.test(choice)))
    throw new OperatorError('terminal.import.keepInvalid');
  return choices?.map((choice) => Number(choice) - 1);
}

function warningOf({ warnings }: ImportRow): string | null {
  return warnings.map(detailOf).join(' ') || null;
}

function printJson({ rows, ignoredColumns, refusals }: ImportReport): void {
  const shown = rows.map((row) => {
    const { line, name, email, phone, joined, action, household, gender, birthDate, deceased } = row;
    const problem = row.problem && detailOf(row.problem);
    return {
      line,
      name,
      email,
      phone,
      joined,
      problem,
      warning: warningOf(row),
      action,
      household,
      gender,
      birthDate,
      deceased,
    };
  });
  const ignored = ignoredColumns.map(({ column, heading }) => ({ column: column + 1, heading }));
  console.log(JSON.stringify({ rows: shown, ignoredColumns: ignored, refusals }));
}

function printRow({ line, name }: ImportRow, remark: string | null): void {
  const key = name ? 'terminal.import.row' : 'terminal.import.unnamedRow';
  if (remark) console.log(inEnglish(key, { line: String(line), name: name ?? '', remark }));
}

function printReport({ rows, ignoredColumns, ownColumns, families, refusals, counts }: ImportReport): void {
  const columns = ignoredColumns
    .map(({ column, heading }) => heading || inEnglish('roll.import.unnamedColumn', { number: column + 1 }))
    .join(', ');
  if (columns) console.log(inEnglish('roll.import.ignored', { columns }));
  const offered = ownColumns.find(({ isKept }) => !isKept);
  if (offered) console.log(inEnglish('terminal.import.keepHint', { column: String(offered.column + 1) }));
  const kept = ownColumns.flatMap(({ isKept, label }) => (isKept ? label : [])).join(', ');
  if (kept) console.log(inEnglish('terminal.import.kept', { columns: kept }));
  const { markedBy, count } = families;
  if (markedBy)
    console.log(inEnglish('roll.import.families', { count }), inEnglish(`roll.import.markedBy.${markedBy}`));
  for (const { code, count } of refusals) {
    console.log(inEnglish(`roll.import.reasons.${code}`, { count }));
    const refused = rows.filter(({ problem }) => problem?.code === code);
    for (const row of refused) printRow(row, row.problem && detailOf(row.problem));
    if (code === 'rowFormerMember')
      console.log(inEnglish('terminal.import.admitHint', { line: String(refused[0]?.line) }));
  }
  if (counts.warned > 0) console.log(inEnglish('roll.import.kinds.warned', { count: counts.warned }));
  for (const row of rows) printRow(row, warningOf(row));
}

/** It never replaces a file, which could be the roll itself. */
async function writeRefused(path: string, csv: string): Promise<void> {
  await writeFile(path, csv, { flag: 'wx', mode: 0o600 }).catch((error: unknown) => {
    throw new OperatorError('terminal.import.refusedUnwritable', { path, cause: causeOf(error) });
  });
}

export async function importMembers(path: string, options: Options): Promise<void> {
  const { dryRun, json, refused } = options;
  const content = await readTableFile(path);
  const columns = columnsIn(options.column);
  const admit = linesIn(options.admit);
  await withInstallation(async ({ config, db }) => {
    if (!dryRun) await readAssociation(db);
    const report = await runImportTask({
      config,
      content,
      columns,
      admit,
      keep: keptIn(options.keep),
      ignoresBlankRows: options.ignoreBlankRows,
      apply: dryRun ? undefined : { admin: null },
      language: 'en',
      rowsOfEachKind: Number.POSITIVE_INFINITY,
    });
    if (report.needsColumns) {
      const { code, values } = report.needsColumns;
      const hint = inEnglish('terminal.import.columnInvalid', { fields: rollFields.join(', ') });
      throw new OperatorError(`errors.${code as ErrorCode}`, values, [hint]);
    }

    if (json) printJson(report);
    else {
      printReport(report);
      if (report.refusedCsv && !refused) console.log(inEnglish('terminal.import.refusedHint'));
      console.log(inEnglish(dryRun ? 'terminal.import.would' : 'terminal.import.done', report.counts));
    }
    if (refused && report.refusedCsv) await writeRefused(refused, report.refusedCsv);
  });
}
