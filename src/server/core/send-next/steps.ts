import { sql } from 'kysely';
import type { QueueState, Step } from '../../../shared/core/send-next/queue.ts';
import { fromNow, MINUTE } from '../../../shared/platform/dates.ts';
import { countOf } from '../../platform/db/paging.ts';
import { deleteRows, findRow, updateRows } from '../../platform/db/rows.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { Account } from '../accounts/tables.ts';
import { readToday } from '../association/queries.ts';
import { type Due, type Line, lineOf, type SendQueue } from './queue.ts';

/** After this, someone on an idle volunteer's screen goes to another volunteer who has nobody else left. */
const HOLD = 30 * MINUTE;

type Volunteering = { queue: string; volunteerId: string };
type InTurn = Due & Pick<Row<'sendTurns'>, 'outcome' | 'doneAt'>;

/** Puts someone in the queue again, though they have had their turn. */
export function requeue(tx: Transaction, queue: string, personId: string): Promise<void> {
  return deleteRows(tx.db, 'sendTurns', { queue, personId });
}

/** A step names its person, so one that is sent twice moves nobody else. */
async function record(tx: Transaction, sendQueue: SendQueue, volunteer: Account, step: Step): Promise<void> {
  const queue = sendQueue.name;
  const mine = { queue, volunteerId: volunteer.id };
  if (!('personId' in step)) {
    if (step.action === 'resume') return;
    return deleteRows(tx.db, 'sendTurns', {
      queue,
      outcome: step.action === 'restart' ? 'opened' : 'skipped',
    });
  }
  const which = { queue, personId: step.personId };
  const turn = await findRow(tx.db, 'sendTurns', which);
  // That WhatsApp was opened is true even if another volunteer has taken the person over.
  if (!turn || (step.action !== 'opened' && turn.volunteerId !== mine.volunteerId)) return;
  if (step.action === 'back') {
    await updateRows(tx.db, 'sendTurns', mine, { heldAt: null });
    return updateRows(tx.db, 'sendTurns', which, { heldAt: tx.now });
  }
  const outcome = step.action === 'opened' ? 'opened' : (turn.outcome ?? 'skipped');
  await updateRows(tx.db, 'sendTurns', which, { ...mine, outcome, heldAt: null, doneAt: tx.now });
  if (outcome === 'opened' && turn.outcome !== 'opened')
    await sendQueue.onOpened?.(tx, volunteer, step.personId);
}

/** The person whom this volunteer holds, on whichever phone, or else the first whom nobody holds. */
async function holdNext(tx: Transaction, mine: Volunteering, line: Line): Promise<InTurn | undefined> {
  const people = line.selectAll('due').select(['outcome', 'doneAt']).limit(1);
  const next =
    (await people
      .where('volunteerId', '=', mine.volunteerId)
      .where('heldAt', 'is not', null)
      .executeTakeFirst()) ??
    (await people
      .where('outcome', 'is', null)
      .where((eb) => eb('heldAt', 'is', null).or('heldAt', '<', fromNow(-HOLD)))
      .orderBy(sql`coalesce("heldAt", '')`)
      .orderBy('rank')
      .orderBy('name')
      .orderBy('id')
      .executeTakeFirst());
  await tx.db
    .updateTable('sendTurns')
    .set({ heldAt: null })
    .where((eb) => eb.and(mine).and('heldAt', 'is not', null))
    .execute();
  if (!next) return undefined;
  const held = { ...mine, personId: next.id, heldAt: tx.now };
  await tx.db
    .insertInto('sendTurns')
    .values(held)
    .onConflict((conflict) => conflict.columns(['personId', 'queue']).doUpdateSet(held))
    .execute();
  return next;
}

/** Serves `POST /api/admin/send-next/<queue>`: records the volunteer's step, and prepares their next message. */
export async function takeStep(
  tx: Transaction,
  queue: SendQueue,
  volunteer: Account,
  step: Step,
): Promise<QueueState> {
  const mine = { queue: queue.name, volunteerId: volunteer.id };
  await record(tx, queue, volunteer, step);
  const line = lineOf(tx.db, queue, await readToday(tx.db));
  const next = await holdNext(tx, mine, line);
  const previous = await line
    .select('id')
    .where('volunteerId', '=', volunteer.id)
    .where('doneAt', next?.doneAt ? '<' : '<=', next?.doneAt ?? tx.now)
    .orderBy('doneAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  const counts = await line
    .select(['outcome', sql<number>`count(*)`.as('count')])
    .groupBy('outcome')
    .execute();
  const countWith = (wanted: InTurn['outcome']): number =>
    counts.find(({ outcome }) => outcome === wanted)?.count ?? 0;
  const turns = tx.db.selectFrom('sendTurns').where('queue', '=', queue.name);
  return {
    current: next
      ? {
          ...next,
          ...(await queue.prepare(tx, volunteer, next.id)),
          personId: next.id,
          wasOpened: next.outcome === 'opened',
        }
      : null,
    previousId: previous?.id ?? null,
    // Those who have answered are no longer due, and still count.
    opened: await countOf(turns.where('outcome', '=', 'opened')),
    skipped: countWith('skipped'),
    left: countWith(null),
  };
}
