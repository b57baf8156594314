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
