import { DAY, fromNow, HOUR } from '../../../shared/platform/dates.ts';
import type { Priority } from '../../../shared/platform/mail-priorities.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';

type Counts = Row<'mailCounts'>[];

/** A mail goes only while the day's total is under its share, which leaves the rest for more urgent mail. */
const shares: Record<Priority, number> = { urgent: 1, normal: 0.9, timely: 0.8, bulk: 0.8 };

/** The last 24 hours, oldest first. That is within a provider's cap wherever its day begins. */
export function readCounts(db: Db): Promise<Counts> {
  return db
    .selectFrom('mailCounts')
    .selectAll()
    .where('lastSentAt', '>', fromNow(-DAY))
    .where('lastSentAt', '<', fromNow(HOUR))
    .orderBy('hour')
    .execute();
}

export function totalOf(counts: Counts): number {
  return counts.reduce((total, { count }) => total + count, 0);
}

export async function countSent({ db, now }: Transaction): Promise<void> {
  await db
    .insertInto('mailCounts')
    .values({ hour: now.slice(0, 13), count: 1, lastSentAt: now })
    .onConflict((conflict) =>
      conflict
        .column('hour')
        .doUpdateSet((eb) => ({ count: eb('mailCounts.count', '+', 1), lastSentAt: now })),
    )
    .execute();
}

/** The milliseconds until the budget has room for the mail at this place in the queue, counted from 1. */
export function waitForRoom(
  counts: Counts,
  perDay: number | undefined,
  priority: Priority,
  place = 1,
): number {
  if (!perDay) return 0;
  const allowance = Math.max(1, Math.floor(perDay * shares[priority]));
  const laterDays = Math.floor((place - 1) / allowance);
  let excess = totalOf(counts) + place - (laterDays + 1) * allowance;
  let wait = 0;
  for (const { count, lastSentAt } of counts) {
    if (excess > 0) wait = Date.parse(lastSentAt) + DAY - Date.now();
    excess -= count;
  }
  return wait + laterDays * DAY;
}
