import { translatorFor } from '../../../shared/platform/translator.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import type { Route } from '../../platform/http/router.ts';
import { wordMessage } from '../../platform/mail/mail.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readSettings } from '../association/queries.ts';
import { isNoticeStillTrue } from './still-true.ts';

const NOTICES_SHOWN = 20;

function listStored(db: Db, accountId: string): Promise<Row<'notices'>[]> {
  return db
    .selectFrom('notices')
    .selectAll()
    .where('accountId', '=', accountId)
    .orderBy('createdAt', 'desc')
    .execute();
}

async function listShown(services: Services, accountId: string): Promise<Row<'notices'>[]> {
  const shown: Row<'notices'>[] = [];
  for (const notice of await listStored(services.db, accountId)) {
    if (await isNoticeStillTrue(services, notice)) shown.push(notice);
    if (shown.length === NOTICES_SHOWN) break;
  }
  return shown;
}

/** The outdated ones go with it, or one that it had replaced would show again. */
async function dismiss(tx: Transaction, accountId: string, id: string): Promise<void> {
  const ids: string[] = [];
  for (const notice of await listStored(tx.db, accountId)) {
    if (notice.id === id || !(await isNoticeStillTrue(tx, notice))) ids.push(notice.id);
  }
  if (ids.length === 0) return;
  await tx.db.deleteFrom('notices').where('id', 'in', ids).execute();
  tx.markStale('session', accountId);
}

export function inboxRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/notices', async ({ caller }) => {
    const settings = await readSettings(db);
    const translator = translatorFor(caller, settings);
    return {
      items: (await listShown(services, caller.id)).map(({ id, code, values, createdAt }) => {
        const { subject, text } = wordMessage(translator, code, JSON.parse(values), settings.name);
        return { id, title: subject, text, at: createdAt };
      }),
    };
  });

  route('DELETE /api/notices/{id}', ({ caller, params }) => write((tx) => dismiss(tx, caller.id, params.id)));
}
