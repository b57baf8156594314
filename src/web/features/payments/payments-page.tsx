import type { ReactNode } from 'react';
import type { PaymentRow } from '../../../shared/contract/payments.ts';
import { formatRupees } from '../../../shared/rules/display.ts';
import { type PaymentStatus, paymentStatuses } from '../../../shared/rules/stages.ts';
import { api } from '../../platform/api.ts';
import { formatInstant } from '../../platform/dates.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { Button } from '../../ui/button.tsx';
import { confirm, confirmWithReason } from '../../ui/confirm.tsx';
import { PhoneLink } from '../../ui/contact-links.tsx';
import { AdminPage, Facts } from '../../ui/page.tsx';
import { Badge, type Tone } from '../../ui/status.tsx';
import { actionsColumn, type Column, StatusFilter, Table, useTableQuery } from '../../ui/table.tsx';
import { decide } from '../notices/decide.tsx';

const tones: Record<PaymentStatus, Tone> = { underReview: 'wait', approved: 'good', rejected: 'danger' };
const statusLabel = (status: PaymentStatus): string => t(`payments.table.status.${status}`);

function Payer({ payerName, phone }: PaymentRow): ReactNode {
  return (
    <>
      <p className="font-semibold font-serif text-lg">{payerName}</p>
      {phone && <PhoneLink phone={phone} />}
    </>
  );
}

function Reference({ reference, note, referenceAlsoUsedBy }: PaymentRow): ReactNode {
  return (
    <>
      <p className="font-semibold tabular-nums">{reference ?? t('common.none')}</p>
      {note && <p>{note}</p>}
      {referenceAlsoUsedBy.length > 0 && (
        <Badge tone="danger">{t('payments.table.reused', { names: referenceAlsoUsedBy.join(', ') })}</Badge>
      )}
    </>
  );
}

function Status({ status, reason }: PaymentRow): ReactNode {
  return (
    <>
      <Badge tone={tones[status]}>{statusLabel(status)}</Badge>
      {reason && <p className="text-soft">{reason}</p>}
    </>
  );
}

function Actions(payment: PaymentRow): ReactNode {
  const { id, status, payerName, amountPaise } = payment;
  if (status !== 'underReview') return null;
  const params = { id };
  const values = { name: payerName, amount: formatRupees(amountPaise) };
  const approve = (): void =>
    confirm({
      text: t('payments.table.approveConfirm', values),
      content: <Facts facts={[[t('payments.pay.reference'), <Reference key={id} {...payment} />]]} />,
      run: () =>
        decide(api('POST /api/admin/payments/{id}/approve', { params }), t('payments.table.approved')),
    });
  const reject = (): void =>
    confirmWithReason(t('payments.table.rejectConfirm', values), (body) =>
      decide(api('POST /api/admin/payments/{id}/reject', { params, body }), t('payments.table.rejected')),
    );
  return (
    <>
      <Button onClick={approve}>{t('payments.table.approve')}</Button>
      <Button look="danger" onClick={reject}>
        {t('payments.table.reject')}
      </Button>
    </>
  );
}

export function PaymentsPage(): ReactNode {
  const columns: Column<PaymentRow>[] = [
    { header: t('payments.table.payer'), bare: true, cell: Payer },
    {
      header: t('payments.pay.amount'),
      className: 'whitespace-nowrap',
      cell: ({ amountPaise }) => formatRupees(amountPaise),
    },
    { header: t('payments.pay.reference'), cell: Reference },
    { header: t('payments.table.claimedAt'), cell: ({ claimedAt }) => formatInstant(claimedAt) },
    { header: t('common.table.status'), className: 'lg:max-w-64', cell: Status },
    actionsColumn(Actions, 'lg:w-[15rem]'),
  ];
  return (
    <AdminPage title={t('payments.table.title')} lead={t('payments.table.lead')}>
      <Table
        query={useTableApi('GET /api/admin/payments', { query: useTableQuery(paymentStatuses) })}
        columns={columns}
        keyOf={({ id }) => id}
        searchFor={t('payments.table.search')}
        empty={t('payments.table.empty')}
        filter={<StatusFilter statuses={paymentStatuses} label={statusLabel} />}
      />
    </AdminPage>
  );
}
