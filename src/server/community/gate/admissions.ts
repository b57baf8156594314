import type { PassEntry, ShownAdmission, WalkIn } from '../../../shared/community/gate/contract.ts';
import { findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { accountsOf } from '../events/messages.ts';
import type { CalendarEvent } from '../events/tables.ts';
import { admittedOn, countAtGate } from './counts.ts';
import { readEventLink } from './links.ts';
import { listAdmissions } from './parties.ts';
import { readReply, readReplyOfPass, seatsOf } from './passes.ts';
import type { Admission } from './tables.ts';

// Writes run one at a time, in every process, so what a check here has counted still holds at the insert.

export const GATE = 'gate';

async function announce(tx: Transaction, { replyId }: Admission): Promise<void> {
  tx.markStale('gate');
  if (!replyId) return;
  const [reply, admitted] = [await readReply(tx.db, replyId), await admittedOn(tx.db, replyId)];
  for (const feature of tx.features) await feature.onAdmitted?.(tx, reply, admitted);
  for (const { id } of await accountsOf(tx.db, reply)) tx.markStale('ownReply', id);
}

type Check = (tx: Transaction, event: CalendarEvent) => Promise<{ replyId: string } | { walkInName: string }>;

/** A request that is sent again gets the first one's answer, and `check` is not asked again. */
function admitOnce(
  { write }: Services,
  { token, id, heads }: PassEntry | WalkIn,
  check: Check,
): Promise<ShownAdmission> {
  return write(async (tx) => {
    const { link, event } = await readEventLink(tx.db, GATE, token);
    const earlier = await findRow(tx.db, 'admissions', { id });
    if (earlier && earlier.eventId !== event.id) notFound();
    if (!earlier) {
      const columns = { id, heads, eventId: event.id, linkId: link.id, createdAt: tx.now };
      await announce(tx, await insertRow(tx.db, 'admissions', { ...columns, ...(await check(tx, event)) }));
    }
    const [admission] = await listAdmissions(tx.db, { id });
    if (!admission) throw new Problem(409, 'admissionUndone');
    return admission;
  });
}

export function admitOnPass(services: Services, entry: PassEntry): Promise<ShownAdmission> {
  return admitOnce(services, entry, async ({ db }, event) => {
    const reply = await readReplyOfPass(db, event.id, entry.code);
    const { heads, admitted, refusal } = await seatsOf(db, event, reply);
    if (refusal) throw new Problem(409, refusal);
    // Two volunteers who scan the same two people of a family of four must not admit four.
    if (admitted !== entry.admitted) throw new Problem(409, 'passJustUsed');
    if (entry.heads > heads - admitted) throw new Problem(409, 'passTooFewLeft', { left: heads - admitted });
    return { replyId: reply.id };
  });
}

export function admitWalkIn(services: Services, entry: WalkIn): Promise<ShownAdmission> {
  return admitOnce(services, entry, async ({ db }, event) => {
    if (event.cancelledAt) throw new Problem(409, 'passCancelled');
    const { inside, awaited, capacity } = await countAtGate(db, event);
    if (capacity !== null && inside + awaited + entry.heads > capacity && !entry.evenIfFull)
      throw new Problem(409, 'gateHallFull', { inside, awaited, capacity });
    return { walkInName: entry.name };
  });
}

/** The row stays, so that a late copy of its request cannot admit them again. */
export function undoAdmission({ write }: Services, token: string, id: string): Promise<void> {
  return write(async (tx) => {
    const { event } = await readEventLink(tx.db, GATE, token);
    const admission = (await findRow(tx.db, 'admissions', { id, eventId: event.id })) ?? notFound();
    if (admission.undoneAt) return;
    await updateRows(tx.db, 'admissions', { id }, { undoneAt: tx.now, walkInName: null });
    await announce(tx, admission);
  });
}
