import type { ComponentType, ReactNode } from 'react';
import type { PaymentPage as Payment } from '../../../shared/core/payments/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { formatDate } from '../../platform/dates.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useApi } from '../../platform/queries.ts';
import { useRecordId } from '../../platform/record-id.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { PhoneLink, WhatsAppLink } from '../../platform/ui/contact-links.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { memberPage } from '../accounts/member-address.ts';
import { CorrectRefundButton } from './correction-buttons.tsx';
import { describePurpose, PaymentBadge, ReceiptButton } from './payment-cells.tsx';
import { PaymentDetails, PaymentRowActions } from './payment-row.tsx';
import { BooksPage } from './payments-page.tsx';

declare module '../../platform/feature.ts' {
  interface Slots {
    /** Each is given the payments of every purpose. */
    '/admin/view/payment': { Part: ComponentType<{ payment: Payment }> };
  }
}

function Entries({ id, entries }: Payment): ReactNode {
  if (entries.length === 0) return <Empty>{t('payments.entries.none')}</Empty>;
  return (
    <Rows>
      {entries.map((entry) => (
        <Row
          key={entry.id}
          title={`${t(`payments.entries.kinds.${entry.kind}`)} · ${formatRupees(entry.amountPaise)}`}
          lines={[[formatDate(entry.bookedOn), entry.madeBy].filter(Boolean).join(' · '), entry.reason]}
          end={entry.isCorrectable && <CorrectRefundButton id={id} refund={entry} />}
        />
      ))}
    </Rows>
  );
}

export function PaymentPage({ additions }: AdditionsTo<'/admin/view/payment'>): ReactNode {
  const id = useRecordId();
  const query = useApi('GET /api/admin/payments/{id}', { params: { id } });
  const actions = query.data && <PaymentRowActions payment={query.data} isOnItsPage />;
  return (
    <BooksPage narrow title={query.data?.payerName ?? t('payments.table.title')} actions={actions}>
      <Loaded query={query}>
        {(payment) => (
          <>
            <section className="card flex flex-col items-start gap-1">
              <p className="font-semibold font-serif text-2xl tabular-nums">
                {formatRupees(payment.amountPaise)}
              </p>
              <p>{describePurpose(payment)}</p>
              <PaymentDetails {...payment} receiptNumber={null} />
              <ReceiptButton {...payment} />
              <PaymentBadge {...payment} />
              {payment.phone && <PhoneLink phone={payment.phone} />}
              {payment.payerId && (
                <ButtonLink look="text" to={memberPage(payment.payerId)}>
                  {t('payments.table.member')}
                </ButtonLink>
              )}
              {payment.whatsAppUrl && (
                <div className="mt-2">
                  <WhatsAppLink url={payment.whatsAppUrl}>{t('payments.share.send')}</WhatsAppLink>
                </div>
              )}
            </section>
            <Added parts={additions.map(({ Part }) => Part)} payment={payment} />
            <h2>{t('payments.entries.title')}</h2>
            <Entries {...payment} />
          </>
        )}
      </Loaded>
    </BooksPage>
  );
}
