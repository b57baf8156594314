import { setTimeout as sleep } from 'node:timers/promises';
import { withPeakMemory } from './memory.ts';
import { millisecondsOf, percentile } from './timing.ts';

/** Times some heavy work on a site, and how long someone who browses meanwhile has to wait. */
export async function whileBrowsing(site, browse, work) {
  const [start, waits] = [performance.now(), []];
  let seconds = 0;
  async function keepBrowsing() {
    while (seconds === 0) {
      waits.push(await millisecondsOf(browse));
      await sleep(25);
    }
  }
  const working = withPeakMemory(site.child.pid, work).finally(() => {
    seconds = (performance.now() - start) / 1000;
  });
  const [{ result, peak }] = await Promise.all([working, keepBrowsing()]);

  const at = (share) => Math.round(percentile(waits, share));
  const summary = `${seconds.toFixed(1)} s, peak ${peak} MB; browsing ${at(0.5)} ms median, ${at(0.99)} ms p99, ${at(1)} ms worst`;
  return { result, seconds, peak, summary };
}
