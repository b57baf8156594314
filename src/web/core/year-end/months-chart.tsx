import type { CSSProperties, ReactNode } from 'react';
import type { YearTotals } from '../../../shared/core/year-end/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { monthName } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';

const stripes = (angle: number, colour: string): string =>
  `repeating-linear-gradient(${angle}deg, var(--color-${colour}) 0 5px, var(--color-paper) 5px 6.5px)`;

/** Each has a pattern as well as a colour. */
const fills = [
  'var(--color-action)',
  stripes(135, 'marigold'),
  'radial-gradient(var(--color-paper) 1px, var(--color-leaf) 1.5px) 0 0 / 6px 6px',
  stripes(45, 'edge'),
];

function fillOf(index: number): CSSProperties {
  return { background: fills[index % fills.length], forcedColorAdjust: 'none' };
}

type MonthProps = Pick<YearTotals, 'purposes'> & { sums: YearTotals['months'][number]; most: number };

function Month({ sums: { month, received, receivedByPurpose }, purposes, most }: MonthProps): ReactNode {
  const number = Number(month.slice(5));
  const parts = purposes
    .map(({ name, title }, index) => ({ name, title, index, paise: receivedByPurpose[name] ?? 0 }))
    .filter(({ paise }) => paise > 0);
  return (
    <li
      className="flex items-center gap-x-2 max-lg:flex-wrap lg:min-w-0 lg:flex-1 lg:flex-col-reverse lg:gap-0"
      style={{ '--share': received / most } as CSSProperties}
    >
      <span className="sr-only">
        {`${monthName(number)}: ${formatRupees(received)}. `}
        {parts.map(({ title, paise }) => `${title} ${formatRupees(paise)}`).join(', ')}
      </span>
      <span
        aria-hidden
        className="w-[2.9rem] shrink-0 whitespace-nowrap text-small text-soft lg:w-full lg:border-edge lg:border-t lg:pt-1 lg:text-center"
      >
        {monthName(number, 'short')}
      </span>
      <span
        aria-hidden
        className="flex h-5 w-[calc(var(--share)*(100%-8.75rem))] gap-px overflow-hidden rounded-r-[4px] empty:hidden max-lg:min-w-0.5 lg:h-[calc(var(--share)*12rem)] lg:min-h-0.5 lg:w-3/5 lg:flex-col-reverse lg:rounded-t-[6px] lg:rounded-br-none"
      >
        {parts.map(({ name, index, paise }) => (
          <span key={name} style={{ ...fillOf(index), flexGrow: paise }} />
        ))}
      </span>
      <span
        aria-hidden
        className={`whitespace-nowrap text-small tabular-nums lg:pb-1 lg:text-[0.8rem] ${received ? 'font-medium' : 'text-soft'}`}
      >
        {received ? formatRupees(received) : '–'}
      </span>
    </li>
  );
}

/** Bars on a phone and columns at a desk. To a screen reader it is a list of the same amounts. */
export function MonthsChart({ months, purposes }: YearTotals): ReactNode {
  const most = Math.max(1, ...months.map(({ received }) => received));
  return (
    <figure className="flex flex-col gap-3">
      <figcaption className="flex flex-wrap items-baseline gap-x-4">
        <span className="mr-auto font-semibold max-lg:w-full">{t('yearEnd.chart')}</span>
        {purposes.map(({ name, title }, index) => (
          <span key={name} aria-hidden className="flex items-center gap-1.5 text-small text-soft">
            <span className="size-4 shrink-0 rounded-[3px]" style={fillOf(index)} />
            {title}
          </span>
        ))}
      </figcaption>
      <ol className="relative flex flex-col gap-1 lg:flex-row lg:gap-0">
        {months.map((sums) => (
          <Month key={sums.month} sums={sums} purposes={purposes} most={most} />
        ))}
      </ol>
    </figure>
  );
}
