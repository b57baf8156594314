import { useRef } from 'react';
import { isRefusal } from './api.ts';

type Attempt = <Result>(
  send: () => Promise<Result>,
  recover: (refusal: unknown) => Promise<Result>,
) => Promise<Result>;

/**
 * For a request that works only once. After a try whose response was lost, a refusal may mean that the first try
 * worked. `recover` then finds out, and throws the refusal if it did not.
 */
export function useLostResponseRecovery(): Attempt {
  const wasUnanswered = useRef(false);
  return (send, recover) =>
    send().catch((error: unknown) => {
      if (!isRefusal(error)) wasUnanswered.current = true;
      else if (wasUnanswered.current) return recover(error);
      throw error;
    });
}
