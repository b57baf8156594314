import { limits } from '../../../shared/rules/limits.ts';
import { pageOf } from '../../platform/db/paging.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Route } from '../../platform/http/router.ts';
import { wordLogEntry } from '../../platform/log-entry.ts';
import type { Services } from '../../platform/services.ts';
import { readVoice } from '../association/queries.ts';

export function logsRoutes(route: Route, { db, write }: Services): void {
  route('GET /api/admin/logs', async ({ caller, query }) => {
    const voice = await readVoice(db, caller);
    const matching = db
      .selectFrom('logEntries')
      .selectAll()
      .where('clearedAt', query.status === 'cleared' ? 'is not' : 'is', null)
      .where(matchesSearch('searchKey', query.q))
      .orderBy('id', 'desc');
    const found = await pageOf(matching, query.page);
    const rows = found.rows.map((entry, row) => ({
      index: (found.page - 1) * limits.rowsPerPage + row + 1,
      code: entry.code,
      information: wordLogEntry(voice, entry),
      at: entry.createdAt,
      username: entry.username,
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
