import { useEffect } from 'react';

/** Whether the key is meant for a field, a dialog, a focused control or the browser. */
function isTaken({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const presses = key === ' ' || key === 'Enter';
  const owners = `input, select, textarea, dialog${presses ? ', button, a, summary' : ''}`;
  return ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(owners) !== null);
}

/**
 * Keys for a whole screen, by their `code`, which is the same on a keyboard that is set to an Indian script.
 * A key that is held down acts once.
 */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const action = actions[event.code];
      if (!action || isTaken(event)) return;
      event.preventDefault();
      if (!event.repeat) action();
    }
    window.addEventListener('keydown', press);
    return () => window.removeEventListener('keydown', press);
  });
}
