import { type ReactNode, useState } from 'react';
import type { StatementReview } from '../../../shared/core/statements/contract.ts';
import { statementRemarks } from '../../../shared/core/statements/statement-remarks.ts';
import { formatDate } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { Fold } from '../../platform/ui/fold.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { ApproveMatchedButton } from '../payments/approve-matched.tsx';
import { PaymentActions } from '../payments/payment-actions.tsx';
import { type Claim, Claims, closedYearOf, WaysToSettle } from './claims.tsx';
import { CreditLine } from './credit-line.tsx';
import { GrowingRows } from './growing-rows.tsx';
import { type OpenCredit, Unclaimed } from './unclaimed.tsx';
import type { Booking } from './unclaimed-row.tsx';

function Remarks(review: StatementReview): ReactNode {
  const { from, to, creditCount, bookedCount } = review;
  return (
    <>
      <p className="font-semibold">
        {from && to && creditCount > 0
          ? t(from === to ? 'statements.oneDay' : 'statements.range', {
              count: creditCount,
              from: formatDate(from),
              to: formatDate(to),
            })
          : t('statements.noCredits')}
      </p>
      {bookedCount > 0 && (
        <p className="-mt-3 font-medium text-good">{t('statements.booked', { count: bookedCount })}</p>
      )}
      {statementRemarks(review).map(({ key, values }) =>
        key === 'balanceGaps' || key === 'strayReversals' ? (
          <Note key={key} tone="danger">
            {t(`statements.remarks.${key}`, values)}
          </Note>
        ) : (
          <p key={key} className="-mt-3 text-soft">
            {t(`statements.remarks.${key}`, values)}
          </p>
        ),
      )}
    </>
  );
}

export function Review({ review, onChange }: { review: StatementReview; onChange(): void }): ReactNode {
  const { flagged, notReceived, closedYears, unclaimed = [], unclaimedCount = 0 } = review;
  // What is booked is laid over the review, so that the file is not sent again and no row moves.
  const [made, setMade] = useState<(Booking & { review: StatementReview })[]>([]);
  const bookings = made.filter((booking) => booking.review === review);
  const credits = unclaimed.map((credit): OpenCredit => {
    const own = bookings.filter(({ line }) => line === credit.line);
    return { ...credit, leftPaise: own.at(-1)?.leftPaise ?? credit.leftPaise, bookings: own };
  });
  const settledIds = new Set(bookings.flatMap((booking) => booking.settledIds));
  const claims = review.claims.filter(({ payment }) => !settledIds.has(payment.id));
  const isInPress = ({ verdict, payment }: Claim): boolean =>
    verdict === 'matched' && !closedYearOf(payment.credit?.date, closedYears);
  const matched = claims.filter(isInPress);

  return (
    <>
      <Remarks {...review} />
      <Claims
        title={t('statements.flagged')}
        claims={flagged}
        actions={({ payment }) => (
          <div className="actions">
            <PaymentActions {...payment} actions={['cancel']} onDone={onChange} />
          </div>
        )}
      />
      {claims.length === 0 && <Note tone="good">{t('statements.noClaims')}</Note>}
      <Claims title={t('statements.matched')} claims={matched}>
        <ApproveMatchedButton payments={matched.map(({ payment }) => payment)} onDone={onChange} />
      </Claims>
      <Claims
        title={t('statements.unsettled')}
        claims={claims.filter((claim) => !isInPress(claim))}
        actions={(claim) => (
          <WaysToSettle claim={claim} closedYears={closedYears} credits={credits} onChange={onChange} />
        )}
      />
      <Unclaimed
        credits={credits}
        leftOut={unclaimedCount - unclaimed.length}
        closedYears={closedYears}
        onBooked={(booking) => setMade((earlier) => [...earlier, { ...booking, review }])}
        onChange={onChange}
      />
      {notReceived.length > 0 && (
        <Fold title={t('statements.notReceived', { count: notReceived.length })}>
          <div className="flex flex-col gap-3">
            <GrowingRows items={notReceived}>
              {(credit) => (
                <li key={credit.line} className="px-4 py-3">
                  <Badge tone="danger">{t(`statements.verdicts.${credit.doubt}`)}</Badge>
                  <CreditLine {...credit} />
                </li>
              )}
            </GrowingRows>
          </div>
        </Fold>
      )}
    </>
  );
}
