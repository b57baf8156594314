import type { ReactNode } from 'react';
import { formatRupees } from '../../../shared/platform/display.ts';
import { paymentPage } from '../../core/payments/payment-address.ts';
import { BooksPage } from '../../core/payments/payments-page.tsx';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { Pager, useTableQuery } from '../../platform/ui/table.tsx';

export function RefundsPage(): ReactNode {
  const { page } = useTableQuery();
  const query = useTableApi('GET /api/admin/event-refunds', { query: { page } });
  return (
    <BooksPage narrow title={t('eventFees.refunds.title')} lead={t('eventFees.refunds.lead')}>
      <Loaded query={query}>
        {(found) =>
          found.total === 0 ? (
            <Empty>{t('eventFees.refunds.empty')}</Empty>
          ) : (
            <div className="flex flex-col gap-2">
              <p role="status" className="font-semibold">
                {t('eventFees.refunds.total', { count: found.total, amount: formatRupees(found.totalPaise) })}
              </p>
              <Rows>
                {found.rows.map(({ paymentId, payerName, title, amountPaise, cause }) => (
                  <Row
                    key={paymentId}
                    to={paymentPage(paymentId)}
                    title={payerName}
                    lines={[
                      <>
                        <span className="font-semibold text-ink">{formatRupees(amountPaise)}</span>
                        {` · ${title}`}
                      </>,
                      t(`eventFees.refunds.causes.${cause}`),
                    ]}
                  />
                ))}
              </Rows>
              {found.pages > 1 && <Pager {...found} />}
            </div>
          )
        }
      </Loaded>
    </BooksPage>
  );
}
