import pLimit, { type LimitFunction } from 'p-limit';

/** A queue for each key, which is forgotten once it is empty. */
export function createQueues(): <Result>(key: string, work: () => Promise<Result>) => Promise<Result> {
  const queues = new Map<string, { enqueue: LimitFunction; length: number }>();
  return (key, work) => {
    const queue = queues.get(key) ?? { enqueue: pLimit(1), length: 0 };
    queues.set(key, queue);
    queue.length++;
    return queue.enqueue(work).finally(() => {
      if (--queue.length === 0) queues.delete(key);
    });
  };
}
