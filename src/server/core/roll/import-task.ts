import type { ImportReport } from '../../../shared/core/roll/contract.ts';
import type { RollColumns } from '../../../shared/core/roll/roll.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { digestOf } from '../../platform/ids.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import type { Actor } from '../../platform/transaction.ts';
import { applyImport } from './apply.ts';
import { readFormerMembers } from './former-members.ts';
import { listMembers } from './members.ts';
import { type PlannedRow, planImport } from './plan.ts';
import { type Roll, readRoll } from './read-roll.ts';
import { countRefusals, refusedCsv } from './refusals.ts';

export interface ImportOrder {
  config: Config;
  content: Uint8Array;
  columns?: RollColumns | undefined;
  /** Without this it is a preview. The admin is null for the command line. */
  apply?: { admin: Actor | null; plan?: string | undefined } | undefined;
  /** For someone who may not change the accounts of the committee. */
  lockCommittee?: boolean;
  /** The lines of former members whom the admin lets in again. */
  admit?: number[] | undefined;
  /** Of the reasons in the file of refused rows. */
  language: Language;
  rowsOfEachKind: number;
}

function reportOf(
  roll: Roll,
  planned: PlannedRow[],
  { rowsOfEachKind, language }: ImportOrder,
): ImportReport {
  const counts = { add: 0, change: 0, same: 0, refuse: 0, warned: 0 };
  const listed = new Map<string, number>();
  const rows = planned.flatMap(({ line, name, email, phone, joined, action, changes, problem, warnings }) => {
    counts[action]++;
    if (warnings.length > 0) counts.warned++;
    const kind = problem?.code ?? (warnings.length > 0 ? 'warned' : action);
    const place = (listed.get(kind) ?? 0) + 1;
    listed.set(kind, place);
    return place <= rowsOfEachKind
      ? [{ line, name, email, phone, joined, action, changes, problem, warnings }]
      : [];
  });
  const acts = planned
    .filter(({ action }) => action === 'add' || action === 'change')
    .map((row) => [row.member?.id, row.name, row.email, row.phone, row.joined, row.changes]);
  return {
    headings: roll.headings,
    columns: roll.columns,
    ignoredColumns: roll.ignoredColumns.map((column) => ({ column, heading: roll.headings[column] ?? '' })),
    needsColumns: roll.needsColumns ?? null,
    plan: digestOf(JSON.stringify(acts)),
    counts,
    refusals: countRefusals(planned),
    refusedCsv: refusedCsv(translatorOf(language), roll, planned),
    rows,
  };
}

export async function run(order: ImportOrder, withServices: WithServices): Promise<ImportReport> {
  const { config, content, columns, apply, admit } = order;
  const roll = await readRoll(Buffer.from(content), columns);
  const plan = async (db: Db): Promise<PlannedRow[]> =>
    planImport(roll.rows, await listMembers(db, order.lockCommittee), await readFormerMembers(db), admit);
  return withServices(config, async ({ db, write }) => {
    if (!apply || roll.needsColumns) return reportOf(roll, await plan(db), order);
    return write(async (tx) => {
      const planned = await plan(tx.db);
      const report = reportOf(roll, planned, order);
      if (report.counts.add + report.counts.change === 0) return report;
      if (apply.plan && apply.plan !== report.plan) throw new Problem(409, 'importOutdated');
      await applyImport(tx, apply.admin, planned);
      return report;
    }, 'long');
  });
}
