import { IndianRupee } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatRupees } from '../../../shared/platform/display.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { useAccount } from '../accounts/session.ts';
import { dueAmong } from './ticks.ts';

function Due(): ReactNode {
  const due = dueAmong(useApi('GET /api/pay/owed').data?.items ?? []);
  const total = due.reduce((sum, { amountPaise }) => sum + (amountPaise ?? 0), 0);
  if (total === 0) return null;
  return (
    <Rows>
      <Row
        to="/pay"
        picture={
          <span className="rounded-full bg-wash p-3 text-soft">
            <IndianRupee className="size-6" />
          </span>
        }
        title={t('paying.due', { amount: formatRupees(total) })}
        lines={[[...new Set(due.map(({ title }) => title))].join(', ')]}
      />
    </Rows>
  );
}

export function Cards(): ReactNode {
  return useAccount().mayPay && <Due />;
}

/** It is one row, and under a tall card it would be off a phone's screen. */
export const order = -5;
