import { type Fees, feeOf, type Heads, headsOf, NOBODY } from '../../../shared/community/events/replies.ts';
import { findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import { Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { accountsOf, notifyRepliers } from './messages.ts';
import {
  findReplyOf,
  isComing,
  type Replier,
  readEvent,
  readQueue,
  readSeats,
  requireComing,
  stateOf,
} from './queries.ts';
import type { CalendarEvent, Reply } from './tables.ts';

export interface Answer extends Heads {
  /** A person, who stands for their household. Or the id, old or new, of a reply that names no household. */
  for: Replier | { replyId: string };
  /** The account that answers. For a reply of no household, the account whose reply it is. */
  by: Pick<Actor, 'id'> | null;
  /** The committee may answer after replies have closed. */
  isByCommittee?: boolean;
}

export const WITHDRAWN = { ...NOBODY, status: 'notComing', feePaise: 0, queuedAt: null } as const;

async function announceChange(
  tx: Transaction,
  event: CalendarEvent,
  reply: Reply,
  before?: Reply,
): Promise<void> {
  for (const feature of tx.features) await feature.onReplyChanged?.(tx, event, reply, before);
  for (const { id } of await accountsOf(tx.db, reply)) tx.markStale('ownReply', id);
  tx.markStale('eventReplies');
}

/** It checks no seats. */
export async function updateReply(
  tx: Transaction,
  event: CalendarEvent,
  before: Reply,
  columns: Partial<Reply>,
): Promise<Reply> {
  await updateRows(tx.db, 'eventReplies', { id: before.id }, columns);
  const reply = { ...before, ...columns };
  await announceChange(tx, event, reply, before);
  return reply;
}

/** Gives the free seats to each household that fits, in the order of the queue. */
export async function seatWaiting(tx: Transaction, event: CalendarEvent): Promise<void> {
  const queue = isComing(event) ? await readQueue(tx.db, event.id) : [];
  if (queue.length === 0) return;
  let free = (await readSeats(tx.db, event)).seatsLeft ?? Infinity;
  const seated: Reply[] = [];
  for (const reply of queue) {
    if (headsOf(reply) > free) continue;
    free -= headsOf(reply);
    seated.push(await updateReply(tx, event, reply, { status: 'going', queuedAt: null }));
  }
  if (seated.length === 0) return;
  await notifyRepliers(tx, event, seated, 'eventSeated');
  tx.markStale('events');
}

/** Two replies can come in one millisecond, and another process's clock can be behind. */
async function endOfQueue(tx: Transaction, eventId: string): Promise<string> {
  const last = (await readQueue(tx.db, eventId)).at(-1)?.queuedAt;
  return new Date(Math.max(Date.now(), last ? Date.parse(last) + 1 : 0)).toISOString();
}

async function placeFor(
  tx: Transaction,
  event: CalendarEvent,
  heads: number,
  before: Reply | undefined,
): Promise<Pick<Reply, 'status' | 'queuedAt'>> {
  if (heads === 0) return { status: 'notComing', queuedAt: null };
  const held = before?.status === 'going' ? headsOf(before) : 0;
  const free = (await readSeats(tx.db, event)).seatsLeft ?? Infinity;
  if (heads <= held + free) return { status: 'going', queuedAt: null };
  if (held > 0) throw new Problem(409, 'eventSeatsShort', { free, held });
  return { status: 'waiting', queuedAt: before?.queuedAt ?? (await endOfQueue(tx, event.id)) };
}

function feesOf({ adultFeePaise, childFeePaise, guestFeePaise }: Fees): Fees {
  return { adultFeePaise, childFeePaise, guestFeePaise };
}

export function hasHeads(reply: Heads, { adults, children, guests }: Heads): boolean {
  return reply.adults === adults && reply.children === children && reply.guests === guests;
}

/** Makes or changes a reply. No heads means not coming. Writes run one at a time, so the seats that it counts hold. */
export async function saveReply(tx: Transaction, eventId: string, answer: Answer): Promise<Reply> {
  const { for: whom, adults, children, guests, isByCommittee } = answer;
  const event = await readEvent(tx.db, eventId);
  const isOfNobody = 'replyId' in whom;
  const before = isOfNobody
    ? await findRow(tx.db, 'eventReplies', { id: whom.replyId, eventId })
    : await findReplyOf(tx.db, eventId, whom);
  if (before && hasHeads(before, answer)) return before;
  requireComing(event);
  // Seats can always be given back.
  const asksForMore = headsOf(answer) > headsOf(before ?? NOBODY);
  if (asksForMore && !isByCommittee && stateOf(event) === 'closed')
    throw new Problem(409, 'eventRepliesClosed');

  const fees = feesOf(before && before.status !== 'notComing' ? before : event);
  const reply: Reply = {
    id: before?.id ?? (isOfNobody ? whom.replyId : newId()),
    eventId,
    householdId: isOfNobody ? null : whom.householdId,
    personId: isOfNobody || whom.householdId ? null : whom.id,
    answeredById: isByCommittee && !isOfNobody ? null : (answer.by?.id ?? null),
    isByCommittee: isByCommittee ? 1 : 0,
    ...{ adults, children, guests, ...fees, feePaise: feeOf(answer, fees) },
    ...(await placeFor(tx, event, headsOf(answer), before)),
    mergedIntoId: null,
    answeredAt: tx.now,
  };
  if (before) await updateReply(tx, event, before, reply);
  else await announceChange(tx, event, await insertRow(tx.db, 'eventReplies', reply));
  await seatWaiting(tx, event);
  return reply;
}

/** Frees a reply's seats, and never refuses. Gives false if it had none, or its event is over or cancelled. */
export async function withdrawReply(tx: Transaction, id: string): Promise<boolean> {
  const reply = await findRow(tx.db, 'eventReplies', { id });
  if (!reply || reply.status === 'notComing') return false;
  const event = await readEvent(tx.db, reply.eventId);
  if (!isComing(event)) return false;
  await updateReply(tx, event, reply, WITHDRAWN);
  await seatWaiting(tx, event);
  return true;
}

/** Gives a reply of no household to another account. */
export async function handOverReply(tx: Transaction, id: string, accountId: string): Promise<void> {
  await updateRows(tx.db, 'eventReplies', { id }, { answeredById: accountId });
  tx.markStale('eventReplies');
}
