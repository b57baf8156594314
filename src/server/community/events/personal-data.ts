import type { Account } from '../../core/accounts/tables.ts';
import { readPersonOfAccount } from '../../core/people/queries.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import { readEvent, repliesOf } from './queries.ts';
import type { Reply } from './tables.ts';

/** The household's replies, and those of no household that the account gave. */
export async function repliesOfAccount(db: Db, accountId: string): Promise<Reply[]> {
  const given = await listRows(db, 'eventReplies', { answeredById: accountId });
  return [
    ...(await repliesOf(db, await readPersonOfAccount(db, accountId))),
    ...given.filter(({ householdId, personId }) => !householdId && !personId),
  ];
}

export async function repliesInFile({ db }: Services, account: Account): Promise<object> {
  const replies = await repliesOfAccount(db, account.id);
  const rows = replies.map(
    async ({ eventId, householdId, personId, answeredById, mergedIntoId, ...reply }) => {
      const { title, startsAt } = await readEvent(db, eventId);
      return { event: title, startsAt, ...reply, isAnsweredByYou: answeredById === account.id };
    },
  );
  return { eventReplies: await Promise.all(rows) };
}
