import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Long for a busy machine, but under the minute after which the server's loops would hide a missed wake-up. */
export const PATIENCE = 50_000;
const PAUSE = 25;

export async function until(look, what = 'a condition', patience = PATIENCE) {
  // Counted, since some tests move the clock.
  for (let waited = 0; waited < patience; waited += PAUSE) {
    const found = await look();
    if (found) return found;
    await sleep(PAUSE);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

// A port is found free some time before it is used, so each process has a lane of its own.
const [FIRST_PORT, LANES, PORTS_IN_LANE] = [11_000, 29, 700];
let place = randomInt(PORTS_IN_LANE);

/** Below the range from which the system hands out ports, so that no outgoing connection takes it meanwhile. */
export async function freePort() {
  for (;;) {
    const port = FIRST_PORT + (process.pid % LANES) + LANES * (++place % PORTS_IN_LANE);
    const server = createServer().listen(port, '127.0.0.1');
    const isFree = await once(server, 'listening').then(
      () => true,
      () => false,
    );
    if (isFree) return new Promise((resolve) => server.close(() => resolve(port)));
  }
}
