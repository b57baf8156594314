export type Queue = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Runs each piece of work after the one before has ended, well or badly. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.then(
      () => {},
      () => {},
    );
    return result;
  };
}

/** A queue for each key, which is forgotten once it is empty. */
export function createQueues(): <Result>(key: string, work: () => Promise<Result>) => Promise<Result> {
  const queues = new Map<string, { inTurn: Queue; length: number }>();
  return (key, work) => {
    const queue = queues.get(key) ?? { inTurn: createQueue(), length: 0 };
    queues.set(key, queue);
    queue.length++;
    return queue.inTurn(work).finally(() => {
      if (--queue.length === 0) queues.delete(key);
    });
  };
}
