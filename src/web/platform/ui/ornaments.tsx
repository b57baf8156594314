import { type ReactNode, useId } from 'react';

/** The string of mango leaves and marigolds that hangs over a door on a good day. */
export function Toran(): ReactNode {
  const id = useId();
  return (
    <svg aria-hidden="true" className="block h-10 w-full">
      <pattern id={id} x="50%" width="48" height="40" patternUnits="userSpaceOnUse">
        <path
          d="M0 3Q24 17 48 3"
          fill="none"
          className="stroke-marigold"
          strokeWidth="4"
          strokeLinecap="round"
          strokeDasharray="0 6.3"
        />
        <path d="M0 6Q9 19 0 36Q-9 19 0 6ZM48 6Q57 19 48 36Q39 19 48 6Z" className="fill-leaf" />
        <path d="M0 0a4 4 0 0 1 0 8ZM48 0a4 4 0 0 0 0 8Z" className="fill-action" />
        <circle cx="24" cy="18" r="3" className="fill-action" />
      </pattern>
      <rect width="100%" height="40" fill={`url(#${id})`} />
    </svg>
  );
}

export function Rangoli({ className = 'size-11' }: { className?: string }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="-24 -24 48 48" className={`shrink-0 ${className}`}>
      {[0, 45, 90, 135, 180, 225, 270, 315].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path d="M0-22Q7-13 0-6-7-13 0-22Z" className="fill-action" />
          <circle cx="7.6" cy="-18.4" r="1.7" className="fill-marigold" />
        </g>
      ))}
      <circle r="3.6" className="fill-marigold" />
    </svg>
  );
}
