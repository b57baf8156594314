import { type ReactNode, useId } from 'react';
import { Toran } from '../../../platform/ui/ornaments.tsx';

const ARCH =
  'M0 600V150Q0 98 48 92Q56 40 128 40Q205 38 240 0Q275 38 352 40Q424 40 432 92Q480 98 480 150V600Z';

/** From the outside in: how many petals, and the shape of the one that points up. */
const RINGS: [count: number, petal: string][] = [
  [48, 'M0-99a1.3 1.3 0 1 0 .01 0Z'],
  [24, 'M-10-76Q-11-87 0-94Q11-87 10-76M0-88Q3-83 0-79Q-3-83 0-88'],
  [48, 'M0-73.6a1.1 1.1 0 1 0 .01 0Z'],
  [16, 'M-9-45Q-15-58 0-68Q15-58 9-45M0-62Q5-55 0-49Q-5-55 0-62'],
  [12, 'M0-42Q12-28 0-14Q-12-28 0-42'],
];

/** In fine lines, as it would be stamped in gold on an invitation. */
export function Mandala({ className }: { className: string }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="-100 -100 200 200"
      className={`absolute fill-none stroke-marigold [transform:translate(-50%,-50%)] ${className}`}
    >
      {RINGS.map(([count, petal]) =>
        Array.from({ length: count }, (_, at) => (at * 360) / count).map((angle) => (
          <path key={angle} d={petal} transform={`rotate(${angle})`} />
        )),
      )}
      {[76, 69, 45, 12, 5].map((radius) => (
        <circle key={radius} r={radius} />
      ))}
    </svg>
  );
}

/** The toran, drawn to the scale of the screen. */
export function Garland({ leaves }: { leaves: number }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${leaves * 48} 40`} className="w-full shrink-0">
      <Toran />
    </svg>
  );
}

/** A cusped window, with the photo in it or empty. */
export function Arch({ photo }: { photo: string | undefined }): ReactNode {
  const id = useId();
  return (
    <svg aria-hidden="true" viewBox="-24 -30 528 654">
      <clipPath id={id}>
        <path d={ARCH} />
      </clipPath>
      <path d={ARCH} className="stroke-marigold" strokeWidth="34" />
      <path d={ARCH} className="stroke-action-hover" strokeWidth="30" />
      <path d={ARCH} className="fill-paper stroke-marigold" strokeWidth="12" />
      {photo && (
        <image
          href={photo}
          width="480"
          height="600"
          preserveAspectRatio="xMidYMid slice"
          clipPath={`url(#${id})`}
        />
      )}
    </svg>
  );
}
