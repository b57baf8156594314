import { useEffect, useState } from 'react';
import type { Projection, Slide } from '../../../../shared/matrimony/stage/contract.ts';
import { PROJECTOR_WAIT } from '../../../../shared/matrimony/stage/limits.ts';
import { DAY } from '../../../../shared/platform/dates.ts';
import { ApiError, isRefusal, lookUp, refusal } from '../../../platform/api.ts';

const RETRY_AFTER = 1000;
/** A network can die without a word, and an answer that is this late counts as that. */
const SILENCE_LIMIT = PROJECTOR_WAIT + 4000;

export type Show = Projection & { slides: Slide[] };

interface Connection {
  show?: Show;
  isOffline?: boolean;
  /** Why the link no longer works. Nothing else is kept with it. */
  ended?: ApiError;
}

export function pause(milliseconds: number = RETRY_AFTER): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function follow(token: string, report: (connection: Connection) => void): () => void {
  let show: Show | undefined;
  let isOffline = false;
  let isOver = false;
  let expiry: number | undefined;
  let attempt = 0;

  function stop(): void {
    isOver = true;
    show = undefined;
    clearTimeout(expiry);
    window.removeEventListener('online', ask);
    window.removeEventListener('offline', ask);
  }

  function end(ended: ApiError): void {
    stop();
    report({ ended });
  }

  function accept(answer: Projection): void {
    // Without a network nobody would say that the link has expired.
    clearTimeout(expiry);
    if (answer.expiresIn < 7 * DAY)
      expiry = window.setTimeout(() => end(refusal('eventLinkExpired')), answer.expiresIn);
    if (answer.version !== show?.version) show = { ...answer, slides: answer.slides ?? show?.slides ?? [] };
    isOffline = false;
  }

  /** Each call takes over from the one before, whose answer is then ignored. */
  async function ask(): Promise<void> {
    const mine = ++attempt;
    const isCurrent = (): boolean => !isOver && mine === attempt;
    while (isCurrent()) {
      // Without a version the answer comes at once, and so does the news that the network is back.
      const body = {
        token,
        version: isOffline ? undefined : show?.version,
        slidesVersion: show?.slidesVersion,
      };
      const asking = lookUp('POST /api/projector', { body }).catch((error: unknown) =>
        isRefusal(error) ? (error as ApiError) : undefined,
      );
      const answer = await (body.version ? Promise.race([asking, pause(SILENCE_LIMIT)]) : asking);
      if (!isCurrent()) return;
      if (answer instanceof ApiError) return end(answer);
      if (answer) accept(answer);
      else isOffline = true;
      report({ show, isOffline });
      if (isOffline) await pause();
    }
  }

  window.addEventListener('online', ask);
  window.addEventListener('offline', ask);
  void ask();
  return stop;
}

/** Follows the operator. What it holds is only in memory, outside the query cache, and goes when the link ends. */
export function useProjection(token: string): Connection {
  const [connection, setConnection] = useState<Connection>({});
  useEffect(() => follow(token, setConnection), [token]);
  return connection;
}
