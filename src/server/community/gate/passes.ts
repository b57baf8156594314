import { randomInt } from 'node:crypto';
import { headsOf } from '../../../shared/community/events/replies.ts';
import { CODE_LENGTH } from '../../../shared/community/gate/code.ts';
import type { Pass, Refusal, Seats } from '../../../shared/community/gate/contract.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import { newToken } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readEvent } from '../events/queries.ts';
import type { CalendarEvent, Reply } from '../events/tables.ts';
import { admittedOn } from './counts.ts';

/** Codes repeat between events, so a mistyped one would match one of some year. */
const OTHER_EVENTS_SINCE = 30 * DAY;

async function freeCode(db: Db, eventId: string): Promise<string> {
  const code = String(randomInt(10 ** (CODE_LENGTH - 1), 10 ** CODE_LENGTH));
  return (await findRow(db, 'passes', { eventId, code })) ? freeCode(db, eventId) : code;
}

/** Every reply has a pass, so that the gate can say why one does not admit. */
export async function followReply({ db }: Transaction, event: CalendarEvent, reply: Reply): Promise<void> {
  const [replyId, eventId] = [reply.id, event.id];
  if (reply.mergedIntoId) await updateRows(db, 'admissions', { replyId }, { replyId: reply.mergedIntoId });
  if (await findRow(db, 'passes', { replyId })) return;
  await insertRow(db, 'passes', { replyId, eventId, code: await freeCode(db, eventId), token: newToken() });
}

/** When two households become one, both passes open the one reply. */
export async function readReply(db: Db, id: string): Promise<Reply> {
  const reply = (await findRow(db, 'eventReplies', { id })) ?? notFound();
  return reply.mergedIntoId ? readReply(db, reply.mergedIntoId) : reply;
}

function recentEventWithCode(db: Db, code: string): Promise<unknown> {
  const recent = db.selectFrom('events').select('id').where('endsAt', '>', fromNow(-OTHER_EVENTS_SINCE));
  return db
    .selectFrom('passes')
    .select('eventId')
    .where('eventId', 'in', recent)
    .where('code', '=', code)
    .executeTakeFirst();
}

/** The reply to this event that a pass stands for. `shown` is its code or its token. */
export async function readReplyOfPass(db: Db, eventId: string, shown: string): Promise<Reply> {
  const isCode = shown.length === CODE_LENGTH;
  const pass = await findRow(db, 'passes', isCode ? { eventId, code: shown } : { token: shown });
  if (pass?.eventId === eventId) return readReply(db, pass.replyId);
  const isElsewhere = isCode ? await recentEventWithCode(db, shown) : pass;
  throw isElsewhere ? new Problem(409, 'passOfOtherEvent') : new Problem(404, 'passUnknown');
}

function refusalOf(event: CalendarEvent, reply: Reply, admitted: number): Refusal | null {
  if (event.cancelledAt) return 'passCancelled';
  if (reply.status !== 'going') return reply.status === 'waiting' ? 'passWaiting' : 'passNotComing';
  return admitted >= headsOf(reply) ? 'passUsed' : null;
}

export async function seatsOf(
  db: Db,
  event: CalendarEvent,
  reply: Reply,
): Promise<Seats & { token: string }> {
  const { code, token } = (await findRow(db, 'passes', { replyId: reply.id })) ?? notFound();
  const admitted = await admittedOn(db, reply.id);
  return { code, token, heads: headsOf(reply), admitted, refusal: refusalOf(event, reply, admitted) };
}

export async function passOf({ db, config }: Services, reply: Reply): Promise<Pass> {
  const event = await readEvent(db, reply.eventId);
  const { token, ...seats } = await seatsOf(db, event, reply);
  const url = `${config.publicUrl}/pass#${token}`;
  const { default: qrcode } = await import('qrcode');
  const qr = `data:image/svg+xml;base64,${btoa(await qrcode.toString(url, { type: 'svg' }))}`;
  return { ...seats, title: event.title, startsAt: event.startsAt, venue: event.venue, url, qr };
}
