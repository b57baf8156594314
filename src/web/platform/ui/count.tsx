import type { ReactNode } from 'react';
import { t } from '../translate.ts';

const MOST = 99;

/** How many things wait. Nothing is shown for none. */
function Count({ n, className = '' }: { n: number | undefined; className?: string }): ReactNode {
  if (!n) return null;
  return (
    <span
      className={`inline-block min-w-[1.5em] shrink-0 whitespace-nowrap rounded-full bg-action px-[0.4em] text-center font-sans font-semibold text-[0.8rem] text-on-action tabular-nums leading-[1.5] ${className}`}
    >
      {n > MOST ? `${MOST}+` : n}
    </span>
  );
}

/** A count inside a link, which a screen reader hears as "Interests (2 waiting)". */
export function Waiting({ n, className = '' }: { n: number | undefined; className?: string }): ReactNode {
  if (!n) return null;
  return (
    <span role="img" aria-label={t('shell.waiting', { count: n })} className={`flex ${className}`}>
      <Count n={n} />
    </span>
  );
}
