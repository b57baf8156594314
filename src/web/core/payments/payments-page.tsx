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
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { RowTitle } from '../../platform/ui/row-parts.tsx';
import { useListParams } from '../../platform/ui/search-box.tsx';
import { Note } from '../../platform/ui/status.tsx';
import {
  actionsColumn,
  type Column,
  SelectFilter,
  StatusFilter,
  statusColumn,
  Table,
  useTableQuery,
} from '../../platform/ui/table.tsx';
import { ApproveMatchedButton } from './approve-matched.tsx';
import { paymentPage } from './payment-address.ts';
import { describePurpose, PaymentBadge, statusLabel } from './payment-cells.tsx';
import { PaymentDetails, PaymentRowActions } from './payment-row.tsx';
import { ReceiptSeriesButton } from './receipt-series.tsx';
import type { Consequence } from './use-consequences.ts';

declare module '../../platform/feature.ts' {
  interface Slots {
    '/admin/manage/payments': {
      /** Stands above the list. */
      MainLink?: ComponentType;
      /** Stands under More. */
      Link?: ComponentType;
      /** By the name of a purpose. */
      consequenceOf?: Record<string, Consequence>;
    };
  }
}

function Payer(payment: PaymentRow): ReactNode {
  const { id, payerName } = payment;
  return (
    <>
      <RowTitle to={paymentPage(id)}>{payerName}</RowTitle>
      <div className="text-soft">
        <p>{describePurpose(payment)}</p>
      </div>
    </>
  );
}

export function BooksPage(props: ComponentProps<typeof Page>): ReactNode {
  return <Page back="/admin/manage/payments" backLabel={t('payments.table.title')} {...props} />;
}

export function PaymentsPage({ additions }: AdditionsTo<'/admin/manage/payments'>): ReactNode {
  const columns: Column<PaymentRow, 'payer' | 'amount' | 'reference' | 'claimedAt' | 'status'>[] = [
    {
      header: t('payments.table.payer'),
      sort: ['payer', 'text'],
      place: 'title',
      className: 'lg:min-w-40',
      cell: Payer,
    },
    {
      header: t('payments.pay.amount'),
      sort: ['amount', 'number'],
      place: 'brief',
      className: 'whitespace-nowrap font-semibold text-ink! tabular-nums',
      cell: ({ amountPaise }) => formatRupees(amountPaise),
    },
    {
      header: t('payments.table.reference'),
      sort: ['reference', 'text'],
      className: 'max-lg:order-3! lg:w-[24%]',
      cell: PaymentDetails,
    },
    {
      header: t('payments.table.claimedAt'),
      sort: ['claimedAt', 'time'],
      place: 'brief',
      className: 'wrap-normal max-lg:grow max-lg:basis-[6rem]',
      cell: ({ claimedAt }) => formatInstant(claimedAt),
    },
    statusColumn(PaymentBadge),
    actionsColumn((payment) => <PaymentRowActions payment={payment} />),
  ];
  const asked = useTableQuery(paymentFilters, columns);
  const purpose = useListParams()[0].get('purpose') || 'all';
  const query = useTableApi('GET /api/admin/payments', { query: { ...asked, purpose } });
  const purposes = (query.data?.purposes ?? []).map(({ name, title }) => ({ value: name, label: title }));
  const reversed = query.data?.reversed ?? 0;
  const actions = (
    <More of={t('payments.table.title')}>
      <Added parts={additions.map(({ Link }) => Link)} />
      <ReceiptSeriesButton />
    </More>
  );
  return (
    <Page title={t('payments.table.title')} actions={actions}>
      <Added parts={additions.map(({ MainLink }) => MainLink)} />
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
        filter={
          <>
            <StatusFilter statuses={paymentFilters} label={statusLabel} />
            {purposes.length > 1 && (
              <SelectFilter name="purpose" label={t('payments.table.purpose')} options={purposes} />
            )}
          </>
        }
        toolbar={<ApproveMatchedButton payments={query.data?.rows ?? []} />}
      />
    </Page>
  );
}
