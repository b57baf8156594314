import type { Account } from '../../core/accounts/tables.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Instant } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import { repliesOfAccount } from '../events/personal-data.ts';
import { readEvent } from '../events/queries.ts';

export async function passesOfAccount({ db }: Services, { id }: Account): Promise<object> {
  const replies = await repliesOfAccount(db, id);
  const passes = replies.map(async ({ id: replyId, eventId }) => ({
    event: (await readEvent(db, eventId)).title,
    code: (await findRow(db, 'passes', { replyId }))?.code,
    admissions: await db
      .selectFrom('admissions')
      .select(['heads', 'createdAt', 'undoneAt'])
      .where('replyId', '=', replyId)
      .orderBy('createdAt')
      .execute(),
  }));
  return { eventPasses: await Promise.all(passes) };
}

/** Walk-ins and volunteers may have no account to delete, so their names go with time. The counts stay. */
export function purgeNames({ write }: Services, cutOff: Instant): Promise<void> {
  return write(async ({ db }) => {
    await db
      .updateTable('admissions')
      .set({ walkInName: null })
      .where('replyId', 'is', null)
      .where('walkInName', 'is not', null)
      .where('createdAt', '<', cutOff)
      .execute();
    const past = db.selectFrom('events').select('id').where('endsAt', '<', cutOff);
    await db.deleteFrom('eventLinks').where('eventId', 'in', past).execute();
  });
}
