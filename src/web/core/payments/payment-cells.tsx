import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { PaymentRow } from '../../../shared/core/payments/contract.ts';
import type { PaymentStatus } from '../../../shared/core/payments/statuses.ts';
import type { ShownCredit } from '../../../shared/core/statements/contract.ts';
import { ageOn } from '../../../shared/platform/dates.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { download } from '../../platform/api.ts';
import { formatDate, today } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import type { FieldProps } from '../../platform/ui/field-frame.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { useField } from '../../platform/ui/form.tsx';
import { Badge, Note, type Tone } from '../../platform/ui/status.tsx';
import { dotted } from '../people/words.ts';

const tones: Record<PaymentStatus, Tone> = {
  underReview: 'wait',
  approved: 'good',
  rejected: 'danger',
  refunded: 'plain',
  cancelled: 'plain',
};

export function statusLabel(status: PaymentStatus | 'reversed'): string {
  return t(`payments.table.status.${status}`);
}

export function PaymentBadge({ status, refundPaise }: Pick<PaymentRow, 'status' | 'refundPaise'>): ReactNode {
  return (
    <>
      <Badge tone={tones[status]}>{statusLabel(status)}</Badge>
      {status === 'approved' && refundPaise && (
        <p>{t('payments.refund.shown', { amount: formatRupees(refundPaise) })}</p>
      )}
    </>
  );
}

export function ReceiptButton({ id, receiptNumber }: Pick<PaymentRow, 'id' | 'receiptNumber'>): ReactNode {
  if (!receiptNumber) return null;
  return (
    <ActionButton
      look="text"
      className="text-left!"
      run={() => download('GET /api/payments/{id}/receipt.pdf', { params: { id } })}
    >
      {t('payments.receipts.download', { number: receiptNumber })}
    </ActionButton>
  );
}

export function describeCredit({ amountPaise, date }: Pick<ShownCredit, 'amountPaise' | 'date'>): string {
  return t('payments.table.credit', { amount: formatRupees(amountPaise), date: formatDate(date) });
}

export function PaidFor({ paidFor }: Pick<PaymentRow, 'paidFor'>): ReactNode {
  return paidFor && <p>{paidFor}</p>;
}

/** "Dues for 2026-27" already names its purpose, and "Scholarships" does not. */
export function describePurpose({ purposeTitle, paidFor }: PaymentRow): string {
  return dotted(!paidFor?.includes(purposeTitle) && purposeTitle, paidFor);
}

export function FindingLine({ finding }: Pick<PaymentRow, 'finding'>): ReactNode {
  if (!finding) return null;
  const values = { amount: formatRupees(finding.amountPaise), date: formatDate(finding.date) };
  return <p>{t('payments.table.finding', values)}</p>;
}

/** What the statements say against a payment. A larger credit matters only until it is approved. */
export function Verdict({ verdict, finding, status }: PaymentRow): ReactNode {
  if (!finding && !(verdict === 'largerCredit' && status === 'underReview')) return null;
  return (
    <div>
      {verdict && <Badge tone="danger">{t(`statements.verdicts.${verdict}`)}</Badge>}
      <FindingLine finding={finding} />
    </div>
  );
}

export function Reference(payment: PaymentRow): ReactNode {
  const { paidBy, reference, claimedReference, note, takenBy, credit, verdict, referenceAlsoUsedBy } =
    payment;
  return (
    <>
      <p className="font-semibold tabular-nums">
        {[t(`payments.methods.${paidBy}`), reference].filter(Boolean).join(' ')}
      </p>
      {payment.transferPaise && (
        <p className="font-medium">
          {t('payments.table.partOfTransfer', { amount: formatRupees(payment.transferPaise) })}
        </p>
      )}
      {claimedReference && (
        <p className="text-soft">{t('payments.table.claimedAs', { reference: claimedReference })}</p>
      )}
      {takenBy && <p>{t('payments.table.takenBy', { name: takenBy })}</p>}
      {note && <p>{note}</p>}
      {credit && (
        <p className={verdict === 'matched' ? 'font-medium text-good' : 'font-medium'}>
          {describeCredit(credit)}
        </p>
      )}
      {credit && verdict === 'contested' && <p className="text-soft">{credit.narration}</p>}
      <Verdict {...payment} />
      {referenceAlsoUsedBy.length > 0 && (
        <Badge tone="danger">{t('payments.table.reused', { names: referenceAlsoUsedBy.join(', ') })}</Badge>
      )}
    </>
  );
}

/** An old day may be meant, as when a receipt book is copied in, so it gets a warning and no error. */
export function DayField<Name extends string>(field: FieldProps<Name>): ReactNode {
  const day: string = useWatch({ name: field.name });
  const { error } = useField(field.name, field.label);
  return (
    <>
      <TextField {...field} type="date" max={today()} className="max-w-52" />
      {day && !error && ageOn(today(), day) >= 1 && (
        <div role="status">
          <Note tone="wait">{t('common.longAgo')}</Note>
        </div>
      )}
    </>
  );
}

export function RupeesField<Name extends string>(field: FieldProps<Name>): ReactNode {
  return <TextField {...field} inputMode="decimal" className="max-w-40" />;
}
