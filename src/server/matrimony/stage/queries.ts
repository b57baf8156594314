import type { Candidate, StageView } from '../../../shared/matrimony/stage/contract.ts';
import type { Db } from '../../platform/db/tables.ts';
import { readMeet } from '../meet/queries.ts';
import { type Entries, shownEntries } from '../meet/shown.ts';
import { type Stage, storedStage } from './on-stage.ts';
import { withOnly } from './queue.ts';

/** Those who have arrived and agreed to be called. */
export function callableEntries(db: Db, meetId: string): Entries {
  return shownEntries(db, meetId).where('stageAt', 'is not', null).where('arrivedAt', 'is not', null);
}

export function candidatesOf(db: Db, meetId: string): Promise<Candidate[]> {
  return callableEntries(db, meetId)
    .select(['serial', 'profiles.name', 'profiles.location as town'])
    .$castTo<Candidate>()
    .execute();
}

/** The stage with just these candidates, so that what is shown never depends on the saved queue being current. */
export async function stageOf(db: Db, meetId: string, candidates: Candidate[]): Promise<Stage> {
  const { moves, queue } = await storedStage(db, meetId);
  const serials = candidates.map(({ serial }) => serial);
  return { moves, queue: withOnly(queue, serials) };
}

export async function viewStage(db: Db, meetId: string): Promise<StageView> {
  const { title } = await readMeet(db, meetId);
  const candidates = await candidatesOf(db, meetId);
  const { moves, queue } = await stageOf(db, meetId, candidates);
  const bySerial = new Map(candidates.map((candidate) => [candidate.serial, candidate]));
  const named = (serials: number[]): Candidate[] => serials.flatMap((serial) => bySerial.get(serial) ?? []);
  return {
    title,
    moves,
    firstSeries: queue.firstSeries,
    done: named(queue.done),
    onStage: candidates.find(({ serial }) => serial === queue.onStage) ?? null,
    waiting: named(queue.waiting),
    skipped: named(queue.skipped),
  };
}
