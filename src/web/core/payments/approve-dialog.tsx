import type { ReactNode } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import type { PaymentRow } from '../../../shared/core/payments/contract.ts';
import { isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { formatRupees, rupeesToType } from '../../../shared/platform/display.ts';
import { paiseOf } from '../../../shared/platform/text.ts';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { CheckboxField } from '../../platform/ui/fields.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { confirmDecision } from '../inbox/confirm-decision.ts';
import { DayField, PaidFor, Reference, RupeesField } from './payment-cells.tsx';
import { newRequestId } from './request-id.ts';
import type { Consequence } from './use-consequences.ts';

type Fields = { amountPaise: string; receivedOn: string; despiteStatement: boolean };

function Difference({
  form,
  claimedPaise,
}: {
  form: UseFormReturn<Fields>;
  claimedPaise: number;
}): ReactNode {
  const paise = paiseOf(useWatch({ control: form.control, name: 'amountPaise' }));
  if (!paise || paise === claimedPaise) return null;
  const values = { amount: formatRupees(paise), difference: formatRupees(Math.abs(claimedPaise - paise)) };
  return (
    <Note tone="wait">
      {t(paise < claimedPaise ? 'statements.approve.short' : 'statements.approve.over', values)}
    </Note>
  );
}

interface ApproveOptions {
  timeZone: string;
  consequences: (Consequence | undefined)[];
  onDone?: (() => void) | undefined;
}

export function confirmApproval(
  payment: PaymentRow,
  { timeZone, consequences, onDone }: ApproveOptions,
): void {
  const { id, payerName: name, amountPaise, availablePaise, claimedAt, verdict, finding } = payment;
  const credit = payment.credit ?? (isMoneyGone(verdict) ? null : finding);
  const arrivedPaise = Math.min(amountPaise, availablePaise || amountPaise);
  const requestId = newRequestId();
  confirmDecision<Fields>({
    text: t('statements.approve.confirm', { name, amount: formatRupees(amountPaise) }),
    defaults: {
      amountPaise: rupeesToType(arrivedPaise),
      receivedOn: credit?.date ?? dateIn(timeZone, new Date(claimedAt)),
      despiteStatement: false,
    },
    fields: (form) => (
      <>
        <Added parts={consequences} action="approve" />
        <div>
          <PaidFor {...payment} />
          <Reference {...payment} />
        </div>
        <RupeesField
          form={form}
          name="amountPaise"
          label={t('statements.approve.amount')}
          hint={payment.transferPaise ? t('statements.approve.share') : undefined}
        />
        <Difference form={form} claimedPaise={amountPaise} />
        <DayField form={form} name="receivedOn" label={t('payments.record.receivedOn')} />
        {availablePaise === 0 && <Note tone="danger">{t('errors.creditUsedUp')}</Note>}
        {(isMoneyGone(verdict) || availablePaise === 0) && (
          <CheckboxField form={form} name="despiteStatement" label={t('payments.table.despite')} />
        )}
      </>
    ),
    run: (body) =>
      api('POST /api/admin/payments/{id}/approve', { params: { id }, body: { ...body, requestId } }),
    done: t('payments.table.approved'),
    ...(onDone && { onDone }),
  });
}
