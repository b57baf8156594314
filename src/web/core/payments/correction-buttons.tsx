import type { ReactNode } from 'react';
import type { PaymentPage, PaymentRow } from '../../../shared/core/payments/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { api } from '../../platform/api.ts';
import { today } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { ReasonField } from '../../platform/ui/confirm.tsx';
import { confirmDecision } from '../inbox/confirm-decision.ts';
import { DayField, RupeesField } from './payment-cells.tsx';
import { newRequestId } from './request-id.ts';

export function BounceButton({ id, method, actions, payerName, amountPaise }: PaymentRow): ReactNode {
  if (method !== 'cheque' || !actions.includes('cancel')) return null;
  const press = (requestId: string): void =>
    confirmDecision({
      text: t('payments.bounce.confirm', { name: payerName, amount: formatRupees(amountPaise) }),
      defaults: { bouncedOn: today(), reason: '' },
      fields: (form) => (
        <>
          <DayField form={form} name="bouncedOn" label={t('payments.bounce.on')} />
          <ReasonField form={form} />
        </>
      ),
      run: (body) =>
        api('POST /api/admin/payments/{id}/bounce', { params: { id }, body: { ...body, requestId } }),
      done: t('payments.bounce.done'),
    });
  return (
    <Button look="plain" onClick={() => press(newRequestId())}>
      {t('payments.bounce.action')}
    </Button>
  );
}

export function CorrectRefundButton({
  id,
  refund,
}: {
  id: string;
  refund: PaymentPage['entries'][number];
}): ReactNode {
  const press = (requestId: string): void =>
    confirmDecision({
      text: t('payments.correct.confirm', { amount: formatRupees(-refund.amountPaise) }),
      reversible: true,
      defaults: { amountPaise: '', reason: '' },
      fields: (form) => (
        <>
          <RupeesField form={form} name="amountPaise" label={t('payments.correct.amount')} />
          <ReasonField form={form} />
        </>
      ),
      run: (body) =>
        api('POST /api/admin/payments/{id}/correct-refund', {
          params: { id },
          body: { ...body, entryId: refund.id, requestId },
        }),
      done: t('payments.correct.done'),
    });
  return (
    <Button look="text" onClick={() => press(newRequestId())}>
      {t('payments.correct.action')}
    </Button>
  );
}
