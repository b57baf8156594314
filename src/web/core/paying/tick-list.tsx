import { type ReactNode, useState } from 'react';
import type { Owed } from '../../../shared/core/payments/owed.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { t } from '../../platform/translate.ts';
import type { FormWith } from '../../platform/ui/field-frame.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { RupeesField } from '../payments/payment-cells.tsx';
import { keyOf, toggle } from './ticks.ts';

interface Ticking {
  form: FormWith<`amount_${string}`>;
  ticked: Owed[];
  onTick(ticked: Owed[]): void;
}

function Tick({ form, item, ticked, onTick }: Ticking & { item: Owed }): ReactNode {
  const isTicked = ticked.includes(item);
  return (
    <li className="px-4">
      <label className="flex cursor-pointer items-start gap-3 py-3">
        <input
          type="checkbox"
          className="mt-0.5 size-6 shrink-0 accent-action"
          checked={isTicked}
          onChange={() => onTick(toggle(ticked, item))}
        />
        <span className="min-w-0 grow">
          <span className="block font-semibold">{item.title}</span>
          <span className="block text-soft leading-snug">{item.detail}</span>
        </span>
        {item.amountPaise !== null && (
          <span className="shrink-0 tabular-nums">{formatRupees(item.amountPaise)}</span>
        )}
      </label>
      {isTicked && item.amountPaise === null && (
        <div className="pb-3 pl-9">
          <RupeesField form={form} name={`amount_${keyOf(item)}`} label={t('paying.rupees')} />
        </div>
      )}
    </li>
  );
}

/** A family of four may have a dozen alternatives, so what is not due is folded away. */
export function TickList({
  items,
  total,
  ...ticking
}: Ticking & { items: Owed[]; total: number }): ReactNode {
  const others = items.filter(({ isDue }) => !isDue);
  const [startsOpen] = useState(ticking.ticked.some(({ isDue }) => !isDue));
  const line = (item: Owed): ReactNode => <Tick key={keyOf(item)} item={item} {...ticking} />;
  return (
    <Rows>
      {items.filter(({ isDue }) => isDue).map(line)}
      {others.length > 0 && (
        <li className="px-4">
          <Fold
            className="border-t-0!"
            open={startsOpen}
            title={t('paying.others')}
            summary={[...new Set(others.map(({ title }) => title))].join(', ')}
          >
            <Rows bare>{others.map(line)}</Rows>
          </Fold>
        </li>
      )}
      {total > 0 && (
        <li aria-live="polite" className="flex justify-between gap-3 bg-wash px-4 py-3 font-semibold">
          {t('paying.total')} <span className="tabular-nums">{formatRupees(total)}</span>
        </li>
      )}
    </Rows>
  );
}
