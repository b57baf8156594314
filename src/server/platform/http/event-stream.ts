import { PassThrough, type Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import type { Topic } from '../../../shared/platform/permissions.ts';
import type { LiveUpdate } from '../live-updates.ts';
import type { Services } from '../services.ts';
import { type Caller, findCaller } from './caller.ts';

/** Keeps proxies from closing a quiet stream, and lets the browser notice a dead one. */
const HEARTBEAT = 25_000;

function topicsFor(caller: Caller, { topic, accountId }: LiveUpdate): Topic[] {
  const isOwnWork =
    caller.role === 'admin' ? topic !== 'session' : caller.role === 'treasurer' && topic === 'payments';
  const isForCaller = topic === 'association' || isOwnWork;
  return [...(isForCaller ? [topic] : []), ...(accountId === caller.id ? ['session' as const] : [])];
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
    const current = await findCaller(services, request).catch(() => undefined);
    if (current) caller = current;
    else end();
  }

  const unsubscribe = services.liveUpdates.subscribe((event) => {
    if (event === 'gap') return end();
    for (const topic of topicsFor(caller, event)) send(`data: ${topic}\n\n`);
    const mayChangeRights =
      event.accountId === caller.id || (event.topic === 'association' && caller.role !== 'member');
    if (mayChangeRights) void checkSignIn();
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
