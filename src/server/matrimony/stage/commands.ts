import { isDeepStrictEqual } from 'node:util';
import { readSerial, serialText } from '../../../shared/matrimony/meet/serials.ts';
import type { StageMove } from '../../../shared/matrimony/stage/contract.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readMeet } from '../meet/queries.ts';
import { shownEntries } from '../meet/shown.ts';
import { aroundStage, type Stage, storedStage } from './on-stage.ts';
import { candidatesOf, stageOf } from './queries.ts';
import { back, call, catchUp, later, next, type StageQueue, seriesFirst, skip } from './queue.ts';

async function currentStage(db: Db, meetId: string): Promise<Stage> {
  return stageOf(db, meetId, await candidatesOf(db, meetId));
}

async function saveStage(tx: Transaction, meetId: string, stage: Stage): Promise<void> {
  // Even with the same queue, a consent to the photo may have changed.
  tx.markStale('stageQueue');
  const before = await storedStage(tx.db, meetId);
  if (isDeepStrictEqual(before, stage)) return;
  const columns = { moves: stage.moves, queue: JSON.stringify(stage.queue) };
  await tx.db
    .insertInto('stages')
    .values({ meetId, ...columns })
    .onConflict((conflict) => conflict.column('meetId').doUpdateSet(columns))
    .execute();
  if (!isDeepStrictEqual(aroundStage(before.queue), aroundStage(stage.queue))) tx.markStale('stage');
}

/** Brings arrivals into the saved queue, and takes out those who may no longer be called. */
export async function refreshStage(tx: Transaction, meetId: string): Promise<void> {
  await saveStage(tx, meetId, await currentStage(tx.db, meetId));
}

/** The serial that was typed, or the reason why it cannot be called. */
async function callableSerial(db: Db, meetId: string, typed: string): Promise<number> {
  const serial = readSerial(typed, meetId);
  if (serial === undefined) throw invalid([{ field: 'number', code: 'stageNumberInvalid' }]);
  const entry = await shownEntries(db, meetId)
    .select(['stageAt', 'arrivedAt'])
    .where('serial', '=', serial)
    .executeTakeFirst();
  if (entry?.stageAt && entry.arrivedAt) return serial;
  const known = entry?.stageAt ? 'stageNotArrived' : 'stageNotAgreed';
  const values = { number: serialText(serial) };
  throw invalid([{ field: 'number', code: entry ? known : 'stageNumberUnknown', values }], 'stageCannotCall');
}

async function moved(db: Db, meetId: string, queue: StageQueue, body: StageMove): Promise<StageQueue> {
  if ('series' in body) return seriesFirst(queue, body.series);
  if (!('number' in body)) return { next, back }[body.move](queue);
  return { skip, later, call, catchUp }[body.move](queue, await callableSerial(db, meetId, body.number));
}

/** Gives false when another operator, or this same request, has moved it since the operator looked. */
export async function moveStage(
  tx: Transaction,
  actor: Actor,
  meetId: string,
  body: StageMove,
): Promise<boolean> {
  const { title } = await readMeet(tx.db, meetId);
  const { moves, queue } = await currentStage(tx.db, meetId);
  if (body.after !== moves) return false;
  await saveStage(tx, meetId, { moves: moves + 1, queue: await moved(tx.db, meetId, queue, body) });
  // An entry for each of some 750 moves would bury the rest of the log.
  if (moves === 0) await tx.log(actor, 'stageBegan', null, { title });
  return true;
}
