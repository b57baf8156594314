import { MINUTE } from '../../shared/platform/dates.ts';
import type { Topic } from '../../shared/platform/permissions.ts';
import { type Loop, startLoop } from './loop.ts';
import type { Services } from './services.ts';

/** Background work that must begin at once, unlike a job. Every process runs it, so it claims its rows inside `write`. */
export interface Worker {
  /** It runs when this topic is marked stale, at start, and once a minute. */
  wokenBy: Topic;
  /** Does a little, and says whether there may be more. */
  step(services: Services): Promise<boolean>;
}

export function startWorkers(services: Services): Pick<Loop, 'stop'> {
  const workers = services.features.flatMap(({ worker }) => worker ?? []);
  const loops = workers.map(({ wokenBy, step }) => {
    const loop = startLoop(() => step(services), MINUTE, services.logger);
    services.liveUpdates.subscribe((event) => {
      if (event === 'gap' || event.topic === wokenBy) loop.wake();
    });
    return loop;
  });
  return {
    async stop() {
      await Promise.all(loops.map((loop) => loop.stop()));
    },
  };
}
