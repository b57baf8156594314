import { type ReactNode, useState } from 'react';
import type { UnclaimedCredit } from '../../../shared/core/statements/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { fold } from '../../../shared/platform/text.ts';
import { t } from '../../platform/translate.ts';
import { Fold } from '../../platform/ui/fold.tsx';
import { SearchBox, useListParams } from '../../platform/ui/search-box.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { GrowingRows } from './growing-rows.tsx';
import { type Booking, type RowHandlers, UnclaimedRow } from './unclaimed-row.tsx';

export type OpenCredit = UnclaimedCredit & { bookings: Booking[] };

const SEARCHED_FROM = 11;

function isSetAside({ caution }: UnclaimedCredit): boolean {
  return caution !== null && caution !== 'unbalanced';
}

function fits(
  { narration, amountPaise, references, suggestions }: UnclaimedCredit,
  searched: string,
): boolean {
  const names = suggestions.map(({ name }) => name);
  const text = fold(
    [narration, amountPaise / 100, formatRupees(amountPaise), ...references, ...names].join(' '),
  );
  return searched.split(' ').every((word) => text.includes(word));
}

interface UnclaimedProps extends Omit<RowHandlers, 'requestIds'> {
  credits: OpenCredit[];
  /** How many older ones the review does not hold. */
  leftOut: number;
}

export function Unclaimed({ credits, leftOut, ...handlers }: UnclaimedProps): ReactNode {
  const [params] = useListParams();
  const [requestIds] = useState(() => new Map<string, string>());
  const open = credits.filter((credit) => !isSetAside(credit));
  const aside = credits.filter(isSetAside);
  const isSearchable = open.length >= SEARCHED_FROM;
  const searched = isSearchable ? fold(params.get('q') ?? '') : '';
  const found = searched ? open.filter((credit) => fits(credit, searched)) : open;
  const left = open.filter(({ leftPaise }) => leftPaise > 0);
  const amount = formatRupees(left.reduce((sum, { leftPaise }) => sum + leftPaise, 0));
  const rowOf = (credit: OpenCredit): ReactNode => (
    <UnclaimedRow
      key={credit.line}
      credit={credit}
      bookings={credit.bookings}
      requestIds={requestIds}
      {...handlers}
    />
  );
  return (
    <>
      {open.length > 0 && (
        <section className="flex flex-col gap-3">
          <div>
            <h2>{t('statements.unclaimed.title')}</h2>
            <p className="text-soft">{t('statements.unclaimed.sum', { count: left.length, amount })}</p>
          </div>
          {isSearchable && (
            <div>
              <SearchBox bare placeholder={t('statements.unclaimed.search')} />
            </div>
          )}
          {found.length === 0 && <p role="status">{t('statements.unclaimed.noneFound')}</p>}
          <GrowingRows items={found}>{rowOf}</GrowingRows>
        </section>
      )}
      {leftOut > 0 && <Note>{t('statements.unclaimed.leftOut', { count: leftOut })}</Note>}
      {aside.length > 0 && (
        <Fold title={t('statements.unclaimed.aside', { count: aside.length })} open={aside.length <= 3}>
          <div className="flex flex-col gap-3">
            <GrowingRows items={aside}>{rowOf}</GrowingRows>
          </div>
        </Fold>
      )}
    </>
  );
}
