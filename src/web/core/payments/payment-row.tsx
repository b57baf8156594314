import type { ReactNode } from 'react';
import type { PaymentRow } from '../../../shared/core/payments/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { RowActions } from '../../platform/ui/row-parts.tsx';
import { Badge } from '../../platform/ui/status.tsx';
import { BounceButton } from './correction-buttons.tsx';
import { PaymentActions } from './payment-actions.tsx';
import { paymentPage } from './payment-address.ts';
import { ReceiptButton, Reference } from './payment-cells.tsx';

export function PaymentDetails(payment: PaymentRow): ReactNode {
  const { receiptNumber, shortPaise, isOwnAct, reason } = payment;
  return (
    <>
      <Reference {...payment} />
      {receiptNumber && (
        <p className="text-soft">{t('payments.receipts.download', { number: receiptNumber })}</p>
      )}
      {shortPaise > 0 && <p>{t('payments.table.short', { amount: formatRupees(shortPaise) })}</p>}
      {isOwnAct && <Badge tone="wait">{t('payments.table.own')}</Badge>}
      {reason && <p className="text-soft">{t('payments.table.reason', { reason })}</p>}
    </>
  );
}

export function PaymentRowActions({
  payment,
  isOnItsPage,
}: {
  payment: PaymentRow;
  isOnItsPage?: boolean;
}): ReactNode {
  const others = payment.actions.filter((action) => action !== 'approve');
  const main = payment.actions.includes('approve') && (
    <PaymentActions {...payment} actions={['approve']} look="secondary" />
  );
  return (
    <RowActions of={payment.payerName} main={main}>
      {(!isOnItsPage || others.length > 0) && (
        <>
          {!isOnItsPage && <ButtonLink to={paymentPage(payment.id)}>{t('payments.table.open')}</ButtonLink>}
          {!isOnItsPage && <ReceiptButton {...payment} />}
          <PaymentActions {...payment} actions={others} />
          <BounceButton {...payment} />
        </>
      )}
    </RowActions>
  );
}
