import { queueSizes } from '../../src/server/platform/queue.ts';

/** Takes places in a site's queue, by default all of them, and gives the function that frees them. */
export function fillQueue(site, name, count = queueSizes[name].concurrency + queueSizes[name].depth) {
  let open;
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  const held = Array.from({ length: count }, () => site.services.queues[name](() => gate));
  return () => {
    open();
    return Promise.all(held);
  };
}
