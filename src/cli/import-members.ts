import { readAssociation } from '../server/features/association/queries.ts';
import { importApart } from '../server/features/roll/tasks.ts';
import { OperatorError } from '../server/platform/operator-error.ts';
import type { ImportRow } from '../shared/contract/roll.ts';
import type { ErrorCode } from '../shared/messages/catalogues.ts';
import { words } from '../shared/messages/server-words.ts';
import type { RollColumns } from '../shared/rules/roll.ts';
import { rollFields } from '../shared/rules/roll.ts';
import { readTableFile } from './read-table-file.ts';
import { withInstallation } from './with-installation.ts';

interface Options {
  dryRun?: boolean;
  json?: boolean;
  column?: string[];
}

function worded(remark: ImportRow['problem']): string | null {
  return remark && words(`errors.${remark.code as ErrorCode}`, remark.values);
}

/** From `name=2`, counted from 1 as a person does. */
function columnsIn(choices: string[] | undefined): RollColumns | undefined {
  const pairs = choices?.map((choice) => {
    const [, name, number] = /^(\w+)=([1-9]\d*)$/.exec(choice) ?? [];
    if (rollFields.some((known) => known === name)) return [name, Number(number) - 1];
    throw new OperatorError(words('terminal.import.columnInvalid', { fields: rollFields.join(', ') }));
  });
  return pairs && Object.fromEntries(pairs);
}

export async function importMembers(path: string, { dryRun, json, column }: Options): Promise<void> {
  const [content, columns] = [await readTableFile(path), columnsIn(column)];
  await withInstallation(async ({ config, db }) => {
    if (!dryRun) await readAssociation(db);
    const apply = dryRun ? undefined : { admin: null };
    const { needsColumns, rows, counts } = await importApart({
      config,
      content,
      columns,
      apply,
      rowsOfEachKind: Number.POSITIVE_INFINITY,
    });
    if (needsColumns)
      throw new OperatorError(
        `${worded(needsColumns)}\n${words('terminal.import.columnInvalid', { fields: rollFields.join(', ') })}`,
      );

    const shown = rows.map(({ line, name, email, phone, joined, action, problem, warnings }) => ({
      line,
      name,
      email,
      phone,
      joined,
      problem: worded(problem),
      warning: warnings.map(worded).join(' ') || null,
      action,
    }));
    if (json) return console.log(JSON.stringify({ rows: shown }));
    for (const { line, name, problem, warning } of shown) {
      const remark = problem ?? warning;
      if (remark) console.log(words('terminal.import.row', { line: String(line), name: name ?? '', remark }));
    }
    console.log(words(dryRun ? 'terminal.import.would' : 'terminal.import.done', counts));
  });
}
