import type { ReactNode } from 'react';
import type { DonationRow } from '../../../shared/community/donations/contract.ts';
import type { DonationMark } from '../../../shared/community/donations/rules.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { dotted } from '../../core/people/words.ts';
import { formatDate } from '../../platform/dates.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { PagedList } from '../../platform/ui/paged-list.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { SearchBox, useListParams } from '../../platform/ui/search-box.tsx';
import { Marks } from './parts.tsx';

function DonationLine(donation: DonationRow): ReactNode {
  const { id, donorName, amountPaise, refundPaise, paidBy, status, receivedOn, receiptNumber, marks } =
    donation;
  return (
    <Row
      to={`/admin/view/payment?id=${id}`}
      title={donorName}
      lines={[
        <span key="amount" className="font-medium text-ink">
          {dotted(
            formatRupees(amountPaise),
            t(`payments.methods.${paidBy}`),
            status !== 'approved' && t(`payments.table.status.${status}`),
            status === 'approved' &&
              !!refundPaise &&
              t('payments.refund.shown', { amount: formatRupees(refundPaise) }),
          )}
        </span>,
        dotted(receivedOn && formatDate(receivedOn), receiptNumber),
        marks.length > 0 && <Marks marks={marks} />,
      ]}
    />
  );
}

export function DonationList(filter: { fund: string } | { mark: DonationMark }): ReactNode {
  const q = useListParams()[0].get('q') ?? '';
  const query = usePagedApi('GET /api/admin/donations', { ...filter, q });
  return (
    <>
      <div className="flex">
        <SearchBox bare placeholder={t('payments.table.search')} />
      </div>
      <PagedList
        query={query}
        empty={t(q ? 'donations.noMatch' : 'donations.empty')}
        more={t('common.table.earlier')}
      >
        {(items) => (
          <Rows>
            {items.map((donation) => (
              <DonationLine key={donation.id} {...donation} />
            ))}
          </Rows>
        )}
      </PagedList>
    </>
  );
}
