import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { emptyQueue, type StageQueue } from './queue.ts';

const RECENT = 5;

export interface Stage {
  moves: number;
  queue: StageQueue;
}

/** Serial numbers. */
export interface OnStage {
  onStage: number | null;
  next: number | null;
  /** The last few who are done, newest first. */
  recent: number[];
}

/** As it was last saved. Every change among the meet's entries saves it again. */
export async function storedStage(db: Db, meetId: string): Promise<Stage> {
  const row = await findRow(db, 'stages', { meetId });
  return row ? { moves: row.moves, queue: JSON.parse(row.queue) } : { moves: 0, queue: emptyQueue };
}

export function aroundStage({ done, onStage, waiting }: StageQueue): OnStage {
  return { onStage, next: waiting[0] ?? null, recent: done.slice(-RECENT).reverse() };
}

/** One read by key, since every phone in the hall asks at each move. */
export async function whoIsOnStage(db: Db, meetId: string): Promise<OnStage> {
  return aroundStage((await storedStage(db, meetId)).queue);
}
