import type { ImportReport } from '../../../shared/contract/roll.ts';
import type { RollColumns } from '../../../shared/rules/roll.ts';
import type { Config } from '../../config.ts';
import { Problem } from '../../platform/http/problem.ts';
import { digestOf } from '../../platform/ids.ts';
import { withServices } from '../../platform/tasks/with-services.ts';
import type { Actor } from '../../platform/transaction.ts';
import { applyImport } from './apply.ts';
import { listMembers } from './members.ts';
import type { PlannedRow } from './plan.ts';
import { planImport } from './plan.ts';
import type { Roll } from './read-roll.ts';
import { readRoll } from './read-roll.ts';

export interface ImportOrder {
  config: Config;
  content: Uint8Array;
  columns?: RollColumns | undefined;
  /** Without this it is a preview. The admin is null for the command line. */
  apply?: { admin: Actor | null; plan?: string | undefined } | undefined;
  rowsOfEachKind: number;
}

function reportOf(roll: Roll, planned: PlannedRow[], rowsOfEachKind: number): ImportReport {
  const counts = { add: 0, change: 0, same: 0, refuse: 0, warned: 0 };
  const rows = planned.flatMap(({ member: _, username: __, ...row }) => {
    const place = ++counts[row.action];
    return (row.warnings.length > 0 ? ++counts.warned : place) <= rowsOfEachKind ? [row] : [];
  });
  const acts = planned.filter(({ action }) => action === 'add' || action === 'change');
  const plan = digestOf(
    JSON.stringify(
      acts.map(({ member, name, email, phone, joined, changes }) => [
        member?.id,
        name,
        email,
        phone,
        joined,
        changes,
      ]),
    ),
  );
  return {
    headings: roll.headings,
    columns: roll.columns,
    needsColumns: roll.needsColumns ?? null,
    plan,
    counts,
    rows,
  };
}

export async function run({
  config,
  content,
  columns,
  apply,
  rowsOfEachKind,
}: ImportOrder): Promise<ImportReport> {
  const roll = await readRoll(Buffer.from(content), columns);
  return withServices(config, async ({ db, write }) => {
    if (!apply || roll.needsColumns)
      return reportOf(roll, planImport(roll.rows, await listMembers(db)), rowsOfEachKind);
    return write(async (tx) => {
      const planned = planImport(roll.rows, await listMembers(tx.db));
      const report = reportOf(roll, planned, rowsOfEachKind);
      if (report.counts.add + report.counts.change === 0) return report;
      if (apply.plan && apply.plan !== report.plan) throw new Problem(409, 'importOutdated');
      await applyImport(tx, apply.admin, planned);
      return report;
    }, 'long');
  });
}
