import { useEffect } from 'react';
import { useBlocker } from 'react-router';
import { askToConfirm } from './confirm.tsx';

/** Asks before the page is left, for work that cannot be kept on the device. */
export function useLeaveWarning(isAtRisk: boolean, warning: string): void {
  // A redirect replaces the page, and is not the person's own choice.
  const blocker = useBlocker(({ historyAction }) => isAtRisk && historyAction !== 'REPLACE');
  useEffect(() => {
    if (blocker.state === 'blocked')
      void askToConfirm(warning).then((isSure) => (isSure ? blocker.proceed() : blocker.reset()));
  }, [blocker, warning]);

  useEffect(() => {
    if (!isAtRisk) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [isAtRisk]);
}
