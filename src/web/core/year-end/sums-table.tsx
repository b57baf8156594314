import type { ReactNode } from 'react';
import { type Sums, sumNames } from '../../../shared/core/year-end/sums.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { t } from '../../platform/translate.ts';

export interface SumsRow {
  key: string;
  label: string;
  sums: Sums;
  /** Amounts in words, under the label. */
  details?: string[];
  /** It is counted in the row above it. */
  isPart?: boolean;
}

export const partsOfNet = sumNames.filter((name) => name !== 'net');
const CELL = 'px-4 py-2';
const PART_CELL = `${CELL} w-[16%] text-right align-top max-md:hidden`;

/** A phone has no room for a column for each part, so they stand under the label where money has left. */
function Line({ label, sums, details = [], isPart }: Omit<SumsRow, 'key'>): ReactNode {
  const parts = sums.refunds || sums.corrections ? partsOfNet.filter((name) => sums[name]) : [];
  return (
    <tr>
      <th scope="row" className={`${CELL} font-normal ${isPart ? 'pl-8' : ''}`}>
        <span className={isPart ? '' : 'font-semibold'}>{label}</span>
        <span className="flex flex-wrap gap-x-3 text-small text-soft">
          {details.map((detail) => (
            <span key={detail}>{detail}</span>
          ))}
          {parts.slice(details.length > 0 ? 1 : 0).map((name) => (
            <span
              key={name}
              className="md:hidden"
            >{`${t(`yearEnd.sums.${name}`)} ${formatRupees(sums[name])}`}</span>
          ))}
        </span>
      </th>
      {partsOfNet.map((name) => (
        <td key={name} className={`${PART_CELL} whitespace-nowrap ${sums[name] ? '' : 'text-soft'}`}>
          {formatRupees(sums[name])}
        </td>
      ))}
      <td className={`${CELL} whitespace-nowrap pl-0 text-right align-top ${isPart ? '' : 'font-semibold'}`}>
        {formatRupees(sums.net)}
      </td>
    </tr>
  );
}

export function SumsTable({ title, rows }: { title: string; rows: SumsRow[] }): ReactNode {
  return (
    <div className="overflow-hidden rounded-card border border-line bg-paper">
      <table aria-label={title} className="w-full text-left tabular-nums">
        <thead className="bg-wash text-small text-soft">
          <tr>
            <th className={CELL}>
              <h2 className="text-ink text-lg">{title}</h2>
            </th>
            {partsOfNet.map((name) => (
              <th key={name} className={`${PART_CELL} align-middle! leading-tight`}>
                {t(`yearEnd.sums.${name}`)}
              </th>
            ))}
            <th className={`${CELL} whitespace-nowrap pl-0 text-right md:w-[15%]`}>
              {t('yearEnd.sums.net')}
            </th>
          </tr>
        </thead>
        <tbody className="divide-y divide-line">
          {rows.map(({ key, ...row }) => (
            <Line key={key} {...row} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
