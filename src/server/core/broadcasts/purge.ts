import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { rankOf } from '../../../shared/platform/mail-priorities.ts';
import { inSlices } from '../../platform/db/slices.ts';
import type { Services } from '../../platform/services.ts';

const KEPT = 7 * DAY;
const ROWS_PER_WRITE = 500;

/** Kept for the retention period, a large association's would be a million rows, each with a copy of its words. */
export function purgeBroadcastMail({ write }: Services): Promise<void> {
  return inSlices(() =>
    write(async ({ db }) => {
      const old = db
        .selectFrom('mails')
        .select('id')
        .where('status', 'in', ['sent', 'failed'])
        .where('priority', 'in', [rankOf('timely'), rankOf('bulk')])
        .where('nextAttemptAt', '<', fromNow(-KEPT))
        .where('values', 'like', '%"broadcastTopic":%')
        .limit(ROWS_PER_WRITE);
      const { numDeletedRows } = await db
        .deleteFrom('mails')
        .where('id', 'in', old)
        .executeTakeFirstOrThrow();
      return numDeletedRows >= ROWS_PER_WRITE;
    }),
  );
}
