import type { ReactNode } from 'react';
import type { PaymentRow } from '../../../shared/core/payments/contract.ts';
import { formatRupees, rupeesToType } from '../../../shared/platform/display.ts';
import { api } from '../../platform/api.ts';
import { today } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Button, type Look } from '../../platform/ui/button.tsx';
import { ReasonField, withReason } from '../../platform/ui/confirm.tsx';
import { useAssociation } from '../association/association.ts';
import { confirmDecision } from '../inbox/confirm-decision.ts';
import { confirmApproval } from './approve-dialog.tsx';
import { DayField, RupeesField, Verdict } from './payment-cells.tsx';
import { newRequestId } from './request-id.ts';
import { useConsequences } from './use-consequences.ts';

const buttons = {
  approve: { look: 'primary', label: 'payments.table.approve' },
  reject: { look: 'danger', label: 'payments.table.reject' },
  refund: { look: 'plain', label: 'payments.refund.action' },
  cancel: { look: 'plain', label: 'payments.cancel.action' },
} as const;

interface PaymentActionsProps extends PaymentRow {
  look?: Look;
  /** What a refund's form begins with. Without it, all that is left. */
  toRefundPaise?: number;
  onDone?(): void;
}

export function PaymentActions({ look, toRefundPaise, onDone, ...payment }: PaymentActionsProps): ReactNode {
  const { id, payerName, amountPaise } = payment;
  const { timeZone } = useAssociation();
  const consequences = useConsequences(payment.purpose);
  const params = { id };
  const values = { name: payerName, amount: formatRupees(amountPaise) };

  const presses = {
    approve: (): void => confirmApproval(payment, { timeZone, consequences, onDone }),
    reject: (requestId: string): void =>
      confirmDecision({
        text: t('payments.table.rejectConfirm', values),
        reversible: true,
        ...withReason,
        run: (body) => api('POST /api/admin/payments/{id}/reject', { params, body: { ...body, requestId } }),
        done: t('payments.table.rejected'),
        onDone,
      }),
    refund: (requestId: string): void =>
      confirmDecision({
        text: t('payments.refund.confirm', values),
        reversible: true,
        defaults: {
          amountPaise: rupeesToType(toRefundPaise ?? amountPaise - (payment.refundPaise ?? 0)),
          refundedOn: today(),
          reason: '',
        },
        fields: (form) => (
          <>
            <Added parts={consequences} action="refund" />
            <Verdict {...payment} />
            <RupeesField form={form} name="amountPaise" label={t('payments.refund.amount')} />
            <DayField form={form} name="refundedOn" label={t('payments.refund.on')} />
            <ReasonField form={form} />
          </>
        ),
        run: (body) => api('POST /api/admin/payments/{id}/refund', { params, body: { ...body, requestId } }),
        done: t('payments.refund.done'),
        onDone,
      }),
    cancel: (requestId: string): void =>
      confirmDecision({
        text: t('payments.cancel.confirm', values),
        ...withReason,
        run: (body) => api('POST /api/admin/payments/{id}/cancel', { params, body: { ...body, requestId } }),
        done: t('payments.cancel.done'),
        onDone,
      }),
  };

  return payment.actions.map((action) => (
    <Button key={action} look={look ?? buttons[action].look} onClick={() => presses[action](newRequestId())}>
      {t(buttons[action].label)}
    </Button>
  ));
}
