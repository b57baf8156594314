import type { ReactNode } from 'react';
import type { Holding } from '../../../shared/core/collecting/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { dotted } from '../people/words.ts';

export function describeAmounts({
  cashPaise,
  chequePaise,
}: Pick<Holding, 'cashPaise' | 'chequePaise'>): string {
  return dotted(
    cashPaise !== 0 && t('collecting.held.cash', { amount: formatRupees(Math.abs(cashPaise)) }),
    chequePaise !== 0 && t('collecting.held.cheques', { amount: formatRupees(Math.abs(chequePaise)) }),
  );
}

export function describeHolding({ cashPaise, chequePaise }: Holding): string {
  const excessPaise = -Math.min(0, cashPaise) - Math.min(0, chequePaise);
  return (
    dotted(
      describeAmounts({ cashPaise: Math.max(0, cashPaise), chequePaise: Math.max(0, chequePaise) }),
      excessPaise > 0 && t('collecting.held.excess', { amount: formatRupees(excessPaise) }),
    ) || t('collecting.held.nothing')
  );
}

export function HoldingsList(): ReactNode {
  return (
    <section className="flex flex-col gap-2">
      <h2>{t('collecting.held.title')}</h2>
      <Loaded query={useApi('GET /api/admin/holdings')}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="text-soft">{t('collecting.held.empty')}</p>
          ) : (
            <Rows>
              {items.map((holding) => (
                <Row
                  key={holding.id}
                  to={`/admin/manage/door/held?collector=${holding.id}`}
                  title={holding.name}
                  lines={[describeHolding(holding)]}
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </section>
  );
}
