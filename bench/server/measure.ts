// Each measurement goes into `site.figures`, under its scenario's name.

import { withPeakMemory } from '../support/memory.ts';
import { median } from '../support/timing.ts';
import { ACCOUNTS } from './crowd.ts';
import { oneAtATime, rateOf } from './load.ts';

const ROUNDS = 5;
/** Both programs take a few thousand requests to reach their steady rate. */
const WARM_UP_SECONDS = 6;

/** A failure is noted in place of the figure, so that the others are still taken. */
async function record(site, { name, isWrite }, measure) {
  site.figures[name] ??= { isWrite };
  const figures = site.figures[name];
  if (!figures.error)
    Object.assign(figures, await measure(figures).catch((error) => ({ error, rate: undefined })));
}

/** The servers take turns, so that a slow spell of the machine falls on them all. */
export async function measureBrowsing(sites, isChosen, largest) {
  const turns = sites.flatMap((site) => site.browsing.filter(isChosen).map((scenario) => [site, scenario]));
  for (const [site, scenario] of turns) {
    await record(site, scenario, async () => {
      await rateOf(site.port, scenario, scenario === site.browsing[0] ? WARM_UP_SECONDS : 1, {
        requests: ACCOUNTS,
      });
      return { rates: [] };
    });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const [site, scenario] of turns) {
      await record(site, scenario, async ({ rates }) => {
        // Every account comes once beforehand, since the peer's cache of sessions empties between its turns.
        const { result, peak } = await withPeakMemory(site.pid, () =>
          rateOf(site.port, scenario, site.size === largest ? 2 : 1, { requests: ACCOUNTS }),
        );
        site.megabytes = Math.max(site.megabytes ?? 0, peak);
        rates.push(result);
        return { rate: median(rates), ...(round === ROUNDS - 1 && (await oneAtATime(site.port, scenario))) };
      });
    }
  }
}

export function measureBothWays(site, scenario) {
  return record(site, scenario, async () => {
    if (scenario.leadIn) await rateOf(site.port, scenario, 0, scenario.leadIn);
    return { ...(await oneAtATime(site.port, scenario)), rate: await rateOf(site.port, scenario, 1) };
  });
}

export function measureOneAtATime(site, scenario) {
  return record(site, scenario, async () => ({ isRare: true, ...(await oneAtATime(site.port, scenario)) }));
}
