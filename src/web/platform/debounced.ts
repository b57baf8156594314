import { useEffect, useState } from 'react';

const PAUSE = 300;

/** The text as it was when typing last paused. */
export function useDebounced(typed: string): string {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}
