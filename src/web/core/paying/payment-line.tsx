import type { ReactNode } from 'react';
import type { OwnPayment } from '../../../shared/core/paying/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { formatDate } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { Row } from '../../platform/ui/rows.tsx';
import { PaymentBadge, ReceiptButton } from '../payments/payment-cells.tsx';

export function PaymentLine(payment: OwnPayment): ReactNode {
  const { title, paidFor, amountPaise, paidBy, day, status, reference, reason, refundPaise } = payment;
  const isPlain = status === 'underReview' || (status === 'approved' && !refundPaise);
  return (
    <Row
      title={
        <span className="flex justify-between gap-3">
          {title} <span className="shrink-0">{paidBy !== 'waiver' && formatRupees(amountPaise)}</span>
        </span>
      }
      lines={[
        paidFor,
        [formatDate(day), t(`payments.methods.${paidBy}`), status === 'underReview' && reference]
          .filter(Boolean)
          .join(' · '),
        reason,
        (!isPlain || payment.receiptNumber) && (
          <div key="state" className="actions gap-y-0">
            <ReceiptButton {...payment} />
            {!isPlain && <PaymentBadge {...payment} />}
          </div>
        ),
      ]}
    />
  );
}
