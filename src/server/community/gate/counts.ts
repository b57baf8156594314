import { sql } from 'kysely';
import type { GateCount } from '../../../shared/community/gate/contract.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { CalendarEvent } from '../events/tables.ts';

export async function passCodesOf(db: Db, eventId: string): Promise<Map<string, string>> {
  return new Map((await listRows(db, 'passes', { eventId })).map(({ replyId, code }) => [replyId, code]));
}

/** The heads that have come in, by reply. Walk-ins are under null. */
export async function admittedByReply(db: Db, eventId: string): Promise<Map<string | null, number>> {
  const rows = await db
    .selectFrom('admissions')
    .select(['replyId', sql<number>`sum(heads)`.as('heads')])
    .where('eventId', '=', eventId)
    .where('undoneAt', 'is', null)
    .groupBy('replyId')
    .execute();
  return new Map(rows.map(({ replyId, heads }) => [replyId, Number(heads)]));
}

export async function admittedOn(db: Db, replyId: string): Promise<number> {
  const admissions = await listRows(db, 'admissions', { replyId });
  return admissions.reduce((sum, { heads, undoneAt }) => sum + (undoneAt ? 0 : heads), 0);
}

export async function countAtGate(db: Db, { id, capacity }: CalendarEvent): Promise<GateCount> {
  const admitted = await admittedByReply(db, id);
  const going = await db
    .selectFrom('eventReplies')
    .select(['id', sql<number>`adults + children + guests`.as('heads')])
    .where('eventId', '=', id)
    .where('status', '=', 'going')
    .execute();
  return {
    inside: [...admitted.values()].reduce((sum, heads) => sum + heads, 0),
    walkIns: admitted.get(null) ?? 0,
    // A reply can be lowered after its people came in.
    awaited: going.reduce((sum, reply) => sum + Math.max(0, reply.heads - (admitted.get(reply.id) ?? 0)), 0),
    capacity,
  };
}
