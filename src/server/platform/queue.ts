import pLimit, { type LimitFunction } from 'p-limit';

/** A queue for each key, which is forgotten once it is empty. */
export function createQueues(): <Result>(key: string, work: () => Promise<Result>) => Promise<Result> {
  const queues = new Map<string, { inTurn: LimitFunction; length: number }>();
  return (key, work) => {
    const queue = queues.get(key) ?? { inTurn: pLimit(1), length: 0 };
    queues.set(key, queue);
    queue.length++;
    return queue.inTurn(work).finally(() => {
      if (--queue.length === 0) queues.delete(key);
    });
  };
}
