import type { ReactNode } from 'react';
import { formatRupees } from '../../../shared/platform/display.ts';
import { api } from '../../platform/api.ts';
import { formatInstant } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { Row } from '../../platform/ui/rows.tsx';
import { TablePart } from '../../platform/ui/table-part.tsx';
import { dotted } from '../people/words.ts';
import { describePurpose, PaymentBadge } from './payment-cells.tsx';
import { PaymentDetails, PaymentRowActions } from './payment-row.tsx';

export const order = 20;
export const permission = 'payments.manage';

export function Part({ accountId }: { accountId: string }): ReactNode {
  return (
    <TablePart
      title={t('payments.table.title')}
      empty={t('payments.table.none')}
      route="GET /api/admin/payments"
      accountId={accountId}
      read={(query) => api('GET /api/admin/payments', { query: { ...query, purpose: 'all' } })}
    >
      {(payment) => (
        <Row
          key={payment.id}
          title={formatRupees(payment.amountPaise)}
          lines={[
            <div key="details" className="text-small">
              <p>{dotted(describePurpose(payment), formatInstant(payment.claimedAt))}</p>
              <PaymentDetails {...payment} />
              <div className="mt-1">
                <PaymentBadge {...payment} />
              </div>
            </div>,
          ]}
          end={<PaymentRowActions payment={payment} />}
        />
      )}
    </TablePart>
  );
}
