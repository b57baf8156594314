import { countUnreadable } from '../../matrimony/safety/recusal.ts';
import type { Db } from '../../platform/db/tables.ts';
import { always, promptOr, type Rules, type StoredMessage } from '../inbox/rules.ts';

/** A message names only the reported profile. It was written just after its report. */
async function isReportOpen(db: Db, { values, createdAt }: StoredMessage): Promise<boolean> {
  const report = await db
    .selectFrom('reports')
    .select('status')
    .where('profileNumber', '=', Number(values.number))
    .where('createdAt', '<=', createdAt)
    .orderBy('createdAt', 'desc')
    .executeTakeFirst();
  return report?.status === 'open';
}

export const committeeRules = {
  reportWaiting: promptOr(isReportOpen),
  reportReceived: promptOr(isReportOpen),
  reportNeedsAdmin: promptOr(async (db) => (await countUnreadable(db)) > 0),
  reportClosed: always,
  upiIdChanged: always,
  qrChanged: always,
  backupDownloaded: always,
  test: always,
} satisfies Rules;
