import type { Logger } from 'pino';

export interface Loop {
  wake(): void;
  /** Resolves once the step in hand has finished. */
  stop(): Promise<void>;
}

/** Runs a step for as long as it reports that it did something, then rests until woken or `rest` has passed. */
export function startLoop(step: () => Promise<boolean>, rest: number, logger: Logger, delay = 0): Loop {
  let isStopped = false;
  let wasWoken = false;
  let endRest = (): void => {};

  function restFor(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      endRest = () => resolve(clearTimeout(timer));
    });
  }

  async function run(): Promise<void> {
    if (delay > 0) await restFor(delay);
    while (!isStopped) {
      wasWoken = false;
      const didWork = await step().catch((err: unknown) => logger.error({ err }, 'background work failed'));
      if (didWork || wasWoken || isStopped) continue;
      await restFor(rest);
    }
  }
  const running = run();

  return {
    wake() {
      wasWoken = true;
      endRest();
    },
    stop() {
      isStopped = true;
      endRest();
      return running;
    },
  };
}
