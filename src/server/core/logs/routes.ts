import type { LogRow } from '../../../shared/core/logs/contract.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import type { Checked } from '../../../shared/platform/api.ts';
import { english, type LogCode } from '../../../shared/platform/catalogues.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { logPermissionOf } from '../../../shared/platform/permissions.ts';
import { pageOf, pageOfIds, rowsFor } from '../../platform/db/paging.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Route } from '../../platform/http/router.ts';
import { wordLogEntry } from '../../platform/log-entry.ts';
import type { Services } from '../../platform/services.ts';
import { readTranslator } from '../association/queries.ts';

function actorKindOf({ features }: Services, { username, code }: Row<'logEntries'>): LogRow['by'] {
  if (username !== null) return 'account';
  return features.some(({ automaticLogCodes }) => automaticLogCodes?.includes(code))
    ? 'system'
    : 'commandLine';
}

function codesFor({ permissions }: Caller): LogCode[] {
  const codes = Object.entries(english.log).flatMap(([group, entries]) =>
    Object.keys(entries).map((name) => `${group}.${name}` as LogCode),
  );
  return codes.filter((code) => permissions.includes(logPermissionOf(code)));
}

async function findEntries(
  { db, features }: Services,
  caller: Caller,
  { q, status, page }: Checked<'GET /api/admin/logs', 'query'>,
): Promise<TablePage<Row<'logEntries'>>> {
  const hidden = (
    await Promise.all(features.map((feature) => feature.hiddenLogCodes?.(db, caller.id) ?? []))
  ).flat();
  const entries = db.selectFrom('logEntries');
  const ordered = entries
    .$if(hidden.length > 0, (all) => all.where('code', 'not in', hidden))
    .$if(!caller.permissions.includes('logs.manage'), (all) => all.where('code', 'in', codesFor(caller)))
    .where('clearedAt', status === 'cleared' ? 'is not' : 'is', null)
    .orderBy('id', 'desc');
  if (!q) return pageOf(ordered.selectAll(), page);
  const found = await pageOfIds(db, ordered.select('id').where(matchesSearch('searchKey', q)), page);
  return { ...found, rows: await rowsFor(found.rows, entries.selectAll()) };
}

export function logsRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/admin/logs', async ({ caller, query }) => {
    const translator = await readTranslator(db, caller);
    const found = await findEntries(services, caller, query);
    const rows = found.rows.map((entry, row) => ({
      index: (found.page - 1) * limits.rowsPerPage + row + 1,
      code: entry.code,
      information: wordLogEntry(translator, entry),
      at: entry.createdAt,
      username: entry.username,
      by: actorKindOf(services, entry),
    }));
    return { ...found, rows };
  });

  route('POST /api/admin/logs/clear', ({ caller }) =>
    write(async (tx) => {
      await tx.db
        .updateTable('logEntries')
        .set({ clearedAt: tx.now })
        .where('clearedAt', 'is', null)
        .execute();
      await tx.log(caller, 'logs.cleared', null);
    }),
  );
}
