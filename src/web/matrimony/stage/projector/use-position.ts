import { useState } from 'react';
import type { Show } from './use-projection.ts';

/** Where the keyboard took the screen. */
interface ByHand {
  /** Who is shown, or with nobody shown, who was just before. */
  serial: number | undefined;
  position: number;
  /** The operator's count at that moment. */
  moves: number;
}

interface Position {
  /** A place in the show's order. A half lies between two candidates, before the first or after the last. */
  position: number;
  isByHand: boolean;
  goTo(position: number): void;
  followOperator(): void;
}

/** The order can change under it. If its candidate has left, nobody is shown until the next key. */
function placeOf({ serial, position }: ByHand, { order }: Show): number {
  const place = serial === undefined ? -1 : order.indexOf(serial);
  if (place >= 0) return place + (position % 1);
  return Math.min(Math.ceil(position), order.length) - 0.5;
}

/**
 * The operator's position, until a key moves the screen. It then stays by hand until the operator reaches the same
 * candidate or moves to a later one, so the hall never sees it jump back.
 */
export function usePosition(show: Show): Position {
  const [byHand, setByHand] = useState<ByHand>();
  const position = byHand ? placeOf(byHand, show) : show.position;
  if (byHand && (show.position === position || (show.moves !== byHand.moves && show.position > position)))
    setByHand(undefined);
  return {
    position,
    isByHand: byHand !== undefined,
    goTo(wanted) {
      const within = Math.max(-0.5, Math.min(wanted, show.order.length - 0.5));
      setByHand({ serial: show.order[Math.floor(within)], position: within, moves: show.moves });
    },
    followOperator: () => setByHand(undefined),
  };
}
