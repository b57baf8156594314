import type { ReactNode } from 'react';
import type { PaymentRow } from '../../../shared/contract/payments.ts';
import { dateIn } from '../../../shared/rules/dates.ts';
import { formatRupees } from '../../../shared/rules/display.ts';
import { api } from '../../platform/api.ts';
import { today } from '../../platform/dates.ts';
import { t } from '../../platform/words.ts';
import { ActionButton } from '../../ui/action-button.tsx';
import { Button } from '../../ui/button.tsx';
import { confirm, confirmWithReason } from '../../ui/confirm.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { useAssociation } from '../association/association.ts';
import { decide } from '../notices/decide.tsx';
import { DayField, Reference, RupeesField } from './payment-cells.tsx';

export function PaymentActions({ onDone, ...payment }: PaymentRow & { onDone?(): void }): ReactNode {
  const { id, payerName, amountPaise, claimedAt, credit } = payment;
  const { timeZone } = useAssociation();
  const params = { id };
  const values = { name: payerName, amount: formatRupees(amountPaise) };
  const reason = <TextArea name="reason" label={t('common.reason')} />;

  const presses = {
    approve: (): void =>
      confirm({
        text: t('payments.table.approveConfirm', values),
        defaults: { receivedOn: credit?.date ?? dateIn(timeZone, new Date(claimedAt)) },
        content: (
          <>
            <div>
              <Reference {...payment} />
            </div>
            <DayField name="receivedOn" label={t('payments.record.receivedOn')} />
          </>
        ),
        run: (body) =>
          decide(
            api('POST /api/admin/payments/{id}/approve', { params, body }),
            t('payments.table.approved'),
          ).then(onDone),
      }),
    reject: (): void =>
      confirmWithReason(t('payments.table.rejectConfirm', values), (body) =>
        decide(
          api('POST /api/admin/payments/{id}/reject', { params, body }),
          t('payments.table.rejected'),
        ).then(onDone),
      ),
    refund: (): void =>
      confirm({
        text: t('payments.refund.confirm', values),
        defaults: { amountPaise: String(amountPaise / 100), refundedOn: today(), reason: '' },
        content: (
          <>
            <RupeesField name="amountPaise" label={t('payments.refund.amount')} />
            <DayField name="refundedOn" label={t('payments.refund.on')} />
            {reason}
          </>
        ),
        run: (body) =>
          decide(api('POST /api/admin/payments/{id}/refund', { params, body }), t('payments.refund.done')),
      }),
    cancel: (): void =>
      confirm({
        text: t('payments.cancel.confirm', values),
        defaults: { reason: '' },
        content: reason,
        run: (body) =>
          decide(api('POST /api/admin/payments/{id}/cancel', { params, body }), t('payments.cancel.done')),
      }),
  };

  return payment.actions.map((action) => (
    <Button key={action} look={looks[action]} onClick={presses[action]}>
      {t(
        action === 'approve' || action === 'reject'
          ? `payments.table.${action}`
          : `payments.${action}.action`,
      )}
    </Button>
  ));
}

const looks = { approve: 'primary', reject: 'danger', refund: 'plain', cancel: 'plain' } as const;

export function ApproveMatchedButton({
  payments,
  onDone,
}: {
  payments: PaymentRow[];
  onDone?(): void;
}): ReactNode {
  const ids = payments
    .filter(({ status, credit, unclaimedPaise }) => status === 'underReview' && credit && !unclaimedPaise)
    .map(({ id }) => id);
  if (ids.length === 0) return null;
  const approve = (): Promise<void> =>
    decide(
      api('POST /api/admin/payment-approvals', { body: { ids } }),
      t('statements.approved', { count: ids.length }),
    ).then(onDone);
  return (
    <ActionButton className="sm:self-start" run={approve}>
      {t('statements.approveAll', { count: ids.length })}
    </ActionButton>
  );
}
