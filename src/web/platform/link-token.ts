import { useLocation } from 'react-router';

/** The token of a one-time link. It follows the #, so that it reaches no server's log. */
export function useLinkToken(): string {
  return useLocation().hash.slice(1);
}
