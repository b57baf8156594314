import type { Gender } from '../../../shared/core/people/person.ts';
import { seriesOf } from '../../../shared/matrimony/meet/serials.ts';

/** Serial numbers, each in one place. */
export interface StageQueue {
  firstSeries: Gender;
  done: number[];
  onStage: number | null;
  waiting: number[];
  skipped: number[];
}

export const emptyQueue: StageQueue = {
  firstSeries: 'Female',
  done: [],
  onStage: null,
  waiting: [],
  skipped: [],
};

const listOf = (serial: number | null): number[] => (serial === null ? [] : [serial]);

export function runningOrder({ done, onStage, waiting }: StageQueue): number[] {
  return [...done, ...listOf(onStage), ...waiting];
}

function keeping(queue: StageQueue, isKept: (serial: number) => boolean): StageQueue {
  return {
    ...queue,
    done: queue.done.filter(isKept),
    onStage: listOf(queue.onStage).find(isKept) ?? null,
    waiting: queue.waiting.filter(isKept),
    skipped: queue.skipped.filter(isKept),
  };
}

function without(queue: StageQueue, serial: number): StageQueue {
  return keeping(queue, (other) => other !== serial);
}

function bySeries(first: Gender): (one: number, other: number) => number {
  return (one, other) => Number(seriesOf(other) === first) - Number(seriesOf(one) === first);
}

/** The order in which numbers are called when everyone is there on time. */
function byTurn(first: Gender): (one: number, other: number) => number {
  return (one, other) => bySeries(first)(one, other) || one - other;
}

/**
 * Drops those who may no longer be called, and adds those who now may. Once the stage has begun, a newcomer never
 * displaces whoever is announced as next: they go to the end if their number is not further on.
 */
export function withOnly(stored: StageQueue, callable: number[]): StageQueue {
  const present = new Set(callable);
  const queue = keeping(stored, (serial) => present.has(serial));
  const known = new Set([...runningOrder(queue), ...queue.skipped]);
  const hasBegun = queue.onStage !== null || queue.done.length > 0;
  const compare = byTurn(queue.firstSeries);
  for (const serial of callable.filter((one) => !known.has(one)).sort(compare)) {
    const place = queue.waiting.findIndex((other) => compare(other, serial) > 0);
    const goesLast = place < 0 || (place === 0 && hasBegun);
    queue.waiting.splice(goesLast ? queue.waiting.length : place, 0, serial);
  }
  return queue;
}

export function next(queue: StageQueue): StageQueue {
  const [onStage = null, ...waiting] = queue.waiting;
  return { ...queue, done: [...queue.done, ...listOf(queue.onStage)], onStage, waiting };
}

export function back(queue: StageQueue): StageQueue {
  const waiting = [...listOf(queue.onStage), ...queue.waiting];
  return { ...queue, done: queue.done.slice(0, -1), onStage: queue.done.at(-1) ?? null, waiting };
}

/** If it is the one on stage who steps aside, the next comes on. */
function stepAside(queue: StageQueue, serial: number): StageQueue {
  return without(queue.onStage === serial ? next(queue) : queue, serial);
}

export function skip(queue: StageQueue, serial: number): StageQueue {
  const rest = stepAside(queue, serial);
  return { ...rest, skipped: [...rest.skipped, serial] };
}

export function later(queue: StageQueue, serial: number): StageQueue {
  const rest = stepAside(queue, serial);
  return { ...rest, waiting: [...rest.waiting, serial] };
}

/** Out of turn. The queue then goes on from where it was. */
export function call(queue: StageQueue, serial: number): StageQueue {
  const rest = without(queue, serial);
  return next({ ...rest, waiting: [serial, ...rest.waiting] });
}

/** For when the projector went on by itself: everyone ahead of the number has had their turn. */
export function catchUp(queue: StageQueue, serial: number): StageQueue {
  const order = runningOrder(queue);
  const place = order.indexOf(serial);
  if (place < 0) return call(queue, serial);
  return { ...queue, done: order.slice(0, place), onStage: serial, waiting: order.slice(place + 1) };
}

export function seriesFirst(queue: StageQueue, firstSeries: Gender): StageQueue {
  return { ...queue, firstSeries, waiting: queue.waiting.toSorted(bySeries(firstSeries)) };
}
