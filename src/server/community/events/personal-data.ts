import type { Account } from '../../core/accounts/tables.ts';
import { readPersonOfAccount } from '../../core/people/queries.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Services } from '../../platform/services.ts';
import { readEvent, repliesOf } from './queries.ts';

/** The household's replies, and those of no household that the account gave. */
export async function repliesInFile({ db }: Services, account: Account): Promise<object> {
  const given = await listRows(db, 'eventReplies', { answeredById: account.id });
  const replies = [
    ...(await repliesOf(db, await readPersonOfAccount(db, account.id))),
    ...given.filter(({ householdId, personId }) => !householdId && !personId),
  ];
  const rows = replies.map(
    async ({ eventId, householdId, personId, answeredById, mergedIntoId, ...reply }) => {
      const { title, startsAt } = await readEvent(db, eventId);
      return { event: title, startsAt, ...reply, isAnsweredByYou: answeredById === account.id };
    },
  );
  return { eventReplies: await Promise.all(rows) };
}
