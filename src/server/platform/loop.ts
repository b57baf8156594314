import type { Logger } from 'pino';

export interface Loop {
  wake(): void;
  /** Resolves once the step in hand has finished. */
  stop(): Promise<void>;
}

/** Runs a step for as long as it reports that it did something, then rests until woken or `rest` has passed. */
export function startLoop(step: () => Promise<boolean>, rest: number, logger: Logger): Loop {
  let isStopped = false;
  let wasWoken = false;
  let endRest = (): void => {};

  async function run(): Promise<void> {
    while (!isStopped) {
      wasWoken = false;
      const didWork = await step().catch((err: unknown) => logger.error({ err }, 'background work failed'));
      if (didWork || wasWoken || isStopped) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, rest);
        endRest = () => resolve(clearTimeout(timer));
      });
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
