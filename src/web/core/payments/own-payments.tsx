import type { ReactNode } from 'react';
import { formatRupees } from '../../../shared/platform/display.ts';
import { formatDay } from '../../platform/dates.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Section } from '../../platform/ui/page.tsx';
import { PaidFor, PaymentBadge, ReceiptButton } from './payment-cells.tsx';

export function Sections(): ReactNode {
  const payments = useApi('GET /api/payments').data?.items ?? [];
  if (payments.length === 0) return null;
  return (
    <Section title={t('payments.receipts.title')}>
      <ul className="-my-3 divide-y divide-line">
        {payments.map((payment) => (
          <li key={payment.id} className="flex flex-wrap items-center gap-x-4 gap-y-1 py-3">
            <div className="grow">
              <p>
                {[
                  formatRupees(payment.amountPaise),
                  t(`payments.methods.${payment.paidBy}`),
                  formatDay(payment.claimedAt),
                ].join(' · ')}
              </p>
              <PaidFor {...payment} />
            </div>
            <PaymentBadge {...payment} />
            <ReceiptButton {...payment} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
