import { useEffect } from 'react';

/** For a screen that gives way to another at the same address, where the router does not scroll. */
export function useScrollToTopOnUnmount(): void {
  useEffect(() => () => window.scrollTo(0, 0), []);
}
