import { PassThrough, type Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { type Topic, topics } from '../../../shared/platform/permissions.ts';
import type { LiveUpdate } from '../live-updates.ts';
import type { Services } from '../services.ts';
import { authOf, type Caller } from './caller.ts';

/** Keeps proxies from closing a quiet stream, and lets the browser notice a dead one. */
const HEARTBEAT = 25_000;

function topicsFor(caller: Caller, { topic, accountId, permission }: LiveUpdate): Topic[] {
  const audience = permission ?? topics[topic];
  const isOwner = accountId === caller.id;
  const isForCaller =
    audience === 'owner'
      ? isOwner
      : audience === 'everyone' || caller.permissions.some((held) => held === audience);
  return [...new Set([...(isForCaller ? [topic] : []), ...(isOwner ? ['session' as const] : [])])];
}

/** The stream ends when the caller's sign-in does, or the server stops. The browser then connects again. */
export function openEventStream(
  services: Services,
  request: FastifyRequest,
  signedIn: Caller,
  stopping: AbortSignal,
): Readable {
  const stream = new PassThrough();
  let caller = signedIn;

  function send(text: string): void {
    if (stream.writable) stream.write(text);
  }
  function end(): void {
    stream.end();
  }
  async function checkSignIn(): Promise<void> {
    const current = await authOf(services)
      .findCaller(services, request)
      .catch(() => undefined);
    if (current) caller = current;
    else end();
  }

  async function pass(update: LiveUpdate): Promise<void> {
    for (const topic of topicsFor(caller, update)) send(`data: ${topic}\n\n`);
    // A change of the settings may require two-step log-in.
    const mayChangeRights =
      update.accountId === caller.id || (update.topic === 'association' && caller.permissions.length > 0);
    if (mayChangeRights) await checkSignIn();
  }

  // Updates wait for a check that is under way, so that none gets through on a permission that was just lost.
  let passing = Promise.resolve();
  const unsubscribe = services.liveUpdates.subscribe((update) => {
    passing = passing.then(() => (update === 'gap' ? end() : pass(update)));
  });
  const heartbeat = setInterval(() => {
    send('event: heartbeat\ndata:\n\n');
    void checkSignIn();
  }, HEARTBEAT);
  stopping.addEventListener('abort', end);
  stream.on('close', () => {
    unsubscribe();
    clearInterval(heartbeat);
    stopping.removeEventListener('abort', end);
  });

  send('retry: 2000\n\n');
  return stream;
}
