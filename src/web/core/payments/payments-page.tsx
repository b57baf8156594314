import type { ComponentProps, ComponentType, ReactNode } from 'react';
import type { PaymentRow } from '../../../shared/core/payments/contract.ts';
import { paymentFilters } from '../../../shared/core/payments/statuses.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { formatInstant } from '../../platform/dates.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { PhoneLink } from '../../platform/ui/contact-links.tsx';
import { AdminPage, Page } from '../../platform/ui/page.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { actionsColumn, type Column, StatusFilter, Table, useTableQuery } from '../../platform/ui/table.tsx';
import { ApproveMatchedButton } from './approve-matched.tsx';
import { type Consequence, PaymentActions } from './payment-actions.tsx';
import { PaidFor, PaymentBadge, ReceiptButton, Reference, statusLabel } from './payment-cells.tsx';

declare module '../../platform/feature.ts' {
  interface Slots {
    '/admin/manage/payments': { Link?: ComponentType; Consequence?: Consequence };
  }
}

function Payer({ payerName, phone, paidFor }: PaymentRow): ReactNode {
  return (
    <>
      <p className="font-semibold font-serif text-lg">{payerName}</p>
      <PaidFor paidFor={paidFor} />
      {phone && <PhoneLink phone={phone} />}
    </>
  );
}

function Status(payment: PaymentRow): ReactNode {
  return (
    <>
      <PaymentBadge {...payment} />
      {payment.shortPaise > 0 && (
        <p>{t('payments.table.short', { amount: formatRupees(payment.shortPaise) })}</p>
      )}
      {payment.isOwnAct && (
        <div className="mt-1">
          <Badge tone="wait">{t('payments.table.own')}</Badge>
        </div>
      )}
      {payment.reason && <p className="text-soft">{payment.reason}</p>}
      <div>
        <ReceiptButton {...payment} />
      </div>
    </>
  );
}

export function BooksPage(props: ComponentProps<typeof Page>): ReactNode {
  return <Page back="/admin/manage/payments" backLabel={t('payments.table.title')} {...props} />;
}

export function PaymentsPage({ additions }: AdditionsTo<'/admin/manage/payments'>): ReactNode {
  const asked = useTableQuery(paymentFilters);
  const query = useTableApi('GET /api/admin/payments', { query: asked });
  const reversed = query.data?.reversed ?? 0;
  const columns: Column<PaymentRow>[] = [
    { header: t('payments.table.payer'), bare: true, cell: Payer },
    {
      header: t('payments.pay.amount'),
      className: 'whitespace-nowrap',
      cell: ({ amountPaise }) => formatRupees(amountPaise),
    },
    { header: t('payments.table.reference'), cell: Reference },
    { header: t('payments.table.claimedAt'), cell: ({ claimedAt }) => formatInstant(claimedAt) },
    { header: t('common.table.status'), className: 'lg:max-w-64', cell: Status },
    actionsColumn(
      (payment) => (
        <PaymentActions {...payment} consequences={additions.map(({ Consequence }) => Consequence)} />
      ),
      'lg:w-[15.5rem]',
    ),
  ];
  return (
    <AdminPage title={t('payments.table.title')} lead={t('payments.table.lead')}>
      <div className="actions max-sm:*:grow">
        <Added parts={additions.map(({ Link }) => Link)} />
        <ButtonLink look="secondary" to="/admin/view/totals">
          {t('payments.totals.title')}
        </ButtonLink>
      </div>
      {reversed > 0 && (
        <Note tone="danger">
          <p>{t('payments.table.reversed', { count: reversed })}</p>
          {asked.status !== 'reversed' && (
            <ButtonLink look="text" to="?status=reversed">
              {t('payments.table.showReversed')}
            </ButtonLink>
          )}
        </Note>
      )}
      <Table
        query={query}
        columns={columns}
        keyOf={({ id }) => id}
        searchFor={t('payments.table.search')}
        empty={t('payments.table.empty')}
        filter={<StatusFilter statuses={paymentFilters} label={statusLabel} />}
        toolbar={<ApproveMatchedButton payments={query.data?.rows ?? []} />}
      />
    </AdminPage>
  );
}
