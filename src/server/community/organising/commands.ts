import { type Heads, headsOf, NOBODY } from '../../../shared/community/events/replies.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { readToday } from '../../core/association/queries.ts';
import type { Rule } from '../../core/inbox/rules.ts';
import { logAbout } from '../../core/people/commands.ts';
import { findRow } from '../../platform/db/rows.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { balanceOf } from '../event-fees/balances.ts';
import { accountsOf } from '../events/messages.ts';
import { versionOfReply } from '../events/presenters.ts';
import { findReplyOf, isComing, membersPath, readEvent, requireComing } from '../events/queries.ts';
import { hasHeads, saveReply, withdrawReply } from '../events/replies.ts';
import type { CalendarEvent, Reply } from '../events/tables.ts';
import { admittedOn } from '../gate/counts.ts';
import { isReleasable } from './list.ts';
import { livingPeople, readParties } from './parties.ts';

export async function replyForHousehold(
  tx: Transaction,
  admin: Actor,
  event: CalendarEvent,
  { personId, version, ...heads }: Heads & { personId: string; version?: string | undefined },
): Promise<Reply> {
  if (event.kind) throw new Problem(409, 'eventRepliesElsewhere');
  const people = livingPeople(tx.db, await readToday(tx.db)).select([
    'id',
    'householdId',
    'name',
    'accountId',
  ]);
  const person = (await people.where('id', '=', personId).executeTakeFirst()) ?? notFound();
  const before = await findReplyOf(tx.db, event.id, person);
  if (before && hasHeads(before, heads)) return before;
  if (version !== undefined && version !== versionOfReply(before))
    throw new Problem(409, 'replyChangedMeanwhile');
  const reply = await saveReply(tx, event.id, { ...heads, for: person, by: admin, isByCommittee: true });
  const said = { title: event.title, count: headsOf(reply), status: reply.status };
  await logAbout(tx, admin, 'organising.replied', person, said);
  const values = { ...said, replyId: reply.id, answeredAt: reply.answeredAt };
  for (const to of await accountsOf(tx.db, reply))
    await tx.notify({ to, code: 'repliedForYou', values, path: membersPath(tx, event) });
  return reply;
}

/** Seats never lapse by themselves, since many families pay in cash at the gate. */
export async function releaseSeats(
  tx: Transaction,
  admin: Actor,
  event: CalendarEvent,
  replyId: string,
): Promise<void> {
  const { reply, people } =
    (await readParties(tx.db, event)).find((party) => party.reply.id === replyId) ?? notFound();
  if (hasHeads(reply, NOBODY)) return;
  requireComing(event);
  const balance = await balanceOf(tx.db, event, reply);
  if (!isReleasable(balance, await admittedOn(tx.db, replyId))) throw new Problem(409, 'seatsHeld');
  const said = { title: event.title, amount: formatRupees(balance.owedPaise) };
  await logAbout(tx, admin, 'organising.released', people[0] ?? { name: '', accountId: null }, said);
  const values = { ...said, replyId, status: 'notComing', answeredAt: reply.answeredAt };
  for (const to of await accountsOf(tx.db, reply))
    await tx.notify({ to, code: 'seatsReleased', values, path: membersPath(tx, event) });
  await withdrawReply(tx, replyId);
}

/** Until the reply changes again, or its event is cancelled or over. */
export const whileReplyStands: Rule = async (db, { values }) => {
  const reply = await findRow(db, 'eventReplies', { id: String(values.replyId) });
  if (!reply || reply.answeredAt !== values.answeredAt || reply.status !== values.status) return false;
  return isComing(await readEvent(db, reply.eventId));
};
