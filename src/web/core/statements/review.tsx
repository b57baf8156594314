import type { ReactNode } from 'react';
import type { ClaimVerdict } from '../../../shared/core/payments/verdicts.ts';
import type { StatementReview } from '../../../shared/core/statements/contract.ts';
import { statementRemarks } from '../../../shared/core/statements/statement-remarks.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { formatDate } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { ApproveMatchedButton } from '../payments/approve-matched.tsx';
import { PaymentActions } from '../payments/payment-actions.tsx';
import { FindingLine, PaidFor, Reference } from '../payments/payment-cells.tsx';
import { AttachDialog } from './attach-dialog.tsx';
import { CreditLine } from './credit-line.tsx';

type Claim = StatementReview['claims'][number];

/** The money is there, and only a person can say whether it is this claim's. */
const NEEDS_REVIEW: ClaimVerdict[] = ['largerCredit', 'contested', 'unbalanced'];

function ClaimLine({ payment, verdict, credit, children }: Claim & { children: ReactNode }): ReactNode {
  const shown = payment.credit
    ? { ...payment.credit, leftPaise: payment.unclaimedPaise || undefined }
    : credit;
  return (
    <li className="grid gap-x-6 gap-y-2 px-4 py-3 md:grid-cols-2">
      <div>
        <p className="font-semibold font-serif text-lg">
          {[payment.payerName, formatRupees(payment.amountPaise)].join(' · ')}
        </p>
        <PaidFor {...payment} />
        <Reference {...payment} credit={null} verdict={null} finding={null} />
      </div>
      <div className="flex min-w-0 flex-col gap-2">
        {verdict !== 'matched' && (
          <p className={`font-semibold ${shown || payment.finding ? 'text-danger' : 'text-wait'}`}>
            {t(`statements.verdicts.${verdict}`)}
          </p>
        )}
        {shown ? <CreditLine {...shown} /> : <FindingLine {...payment} />}
        {children}
      </div>
    </li>
  );
}

interface ClaimsProps {
  title: string;
  claims: Claim[];
  actions?(claim: Claim): ReactNode;
  children?: ReactNode;
}

function Claims({ title, claims, actions, children }: ClaimsProps): ReactNode {
  if (claims.length === 0) return null;
  return (
    <section className="flex flex-col gap-3">
      <h2>{title}</h2>
      <Rows>
        {claims.map((claim) => (
          <ClaimLine key={claim.payment.id} {...claim}>
            {actions && <div className="actions gap-2">{actions(claim)}</div>}
          </ClaimLine>
        ))}
      </Rows>
      {children}
    </section>
  );
}

interface ReviewProps {
  review: StatementReview;
  onChange(): void;
}

export function Review({ review, onChange }: ReviewProps): ReactNode {
  const { from, to, creditCount, claims, flagged, unmatched, notReceived } = review;
  const matched = claims.filter(({ verdict }) => verdict === 'matched');
  const others = claims.filter(({ verdict }) => verdict !== 'matched');

  function waysToSettle({ payment, verdict }: Claim): ReactNode {
    const dialog = <AttachDialog payment={payment} unmatched={unmatched} onAttached={onChange} />;
    const attach = (
      <Button look="secondary" onClick={() => openDialog(dialog)}>
        {t('statements.attach')}
      </Button>
    );
    const decide = (action: 'approve' | 'reject'): ReactNode => (
      <PaymentActions {...payment} look="secondary" actions={[action]} onDone={onChange} />
    );
    const needsReview = NEEDS_REVIEW.includes(verdict);
    return (
      <>
        {needsReview ? decide('approve') : attach}
        <More of={payment.payerName}>
          {needsReview && attach}
          {decide('reject')}
        </More>
      </>
    );
  }

  return (
    <>
      <p className="font-semibold">
        {from && to && creditCount > 0
          ? t('statements.range', { count: creditCount, from: formatDate(from), to: formatDate(to) })
          : t('statements.noCredits')}
      </p>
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
      <Claims
        title={t('statements.flagged')}
        claims={flagged}
        actions={({ payment }) => <PaymentActions {...payment} actions={['cancel']} onDone={onChange} />}
      />
      {claims.length === 0 && <Note tone="good">{t('statements.noClaims')}</Note>}
      <Claims title={t('statements.matched')} claims={matched}>
        <ApproveMatchedButton payments={matched.map(({ payment }) => payment)} onDone={onChange} />
      </Claims>
      <Claims title={t('statements.unsettled')} claims={others} actions={waysToSettle} />
      <div>
        {notReceived.length > 0 && (
          <Fold title={t('statements.notReceived', { count: notReceived.length })}>
            <ul className="divide-y divide-line *:py-2">
              {notReceived.map((credit) => (
                <li key={credit.line}>
                  <Badge tone="danger">{t(`statements.verdicts.${credit.doubt}`)}</Badge>
                  <CreditLine {...credit} />
                </li>
              ))}
            </ul>
          </Fold>
        )}
        <Fold title={t('statements.unmatched', { count: unmatched.length })}>
          <ul className="divide-y divide-line *:py-2">
            {unmatched.map((credit) => (
              <li key={credit.line}>
                <CreditLine {...credit} />
              </li>
            ))}
          </ul>
        </Fold>
      </div>
    </>
  );
}
