import type { ReactNode } from 'react';
import { financialYearOf, nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import type { ClaimVerdict } from '../../../shared/core/payments/verdicts.ts';
import type { StatementReview, UnclaimedCredit } from '../../../shared/core/statements/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { More } from '../../platform/ui/more.tsx';
import { PaymentActions } from '../payments/payment-actions.tsx';
import { describePurpose, FindingLine, Reference } from '../payments/payment-cells.tsx';
import { dotted } from '../people/words.ts';
import { AttachDialog } from './attach-dialog.tsx';
import { CreditLine } from './credit-line.tsx';
import { GrowingRows } from './growing-rows.tsx';

export type Claim = StatementReview['claims'][number];

/** The money is there, and only a person can say whether it is this claim's. */
const NEEDS_REVIEW: ClaimVerdict[] = ['matched', 'largerCredit', 'contested', 'unbalanced'];

function shortfallOf({ payment: { amountPaise, availablePaise } }: Claim): number {
  return availablePaise ? Math.max(0, amountPaise - availablePaise) : 0;
}

/** The name of the day's financial year, if that is closed. */
export function closedYearOf(day: string | undefined, closedYears: number[]): string | undefined {
  return day && closedYears.includes(financialYearOf(day))
    ? nameOfFinancialYear(financialYearOf(day))
    : undefined;
}

function ClaimLine({ claim, children }: { claim: Claim; children: ReactNode }): ReactNode {
  const { payment, verdict, credit } = claim;
  const shown = payment.credit
    ? { ...payment.credit, leftPaise: payment.unclaimedPaise || undefined }
    : credit;
  const shortPaise = shortfallOf(claim);
  return (
    <li className="grid gap-x-6 gap-y-2 px-4 py-3 md:grid-cols-2">
      <div>
        <p className="font-semibold font-serif text-lg">
          {dotted(payment.payerName, formatRupees(payment.amountPaise))}
        </p>
        <p>{describePurpose(payment)}</p>
        <Reference {...payment} credit={null} verdict={null} finding={null} />
      </div>
      <div className="flex min-w-0 flex-col gap-2">
        {verdict !== 'matched' && (
          <p className={`font-semibold ${shown || payment.finding ? 'text-danger' : 'text-wait'}`}>
            {t(`statements.verdicts.${verdict}`)}
          </p>
        )}
        {shown ? <CreditLine {...shown} /> : <FindingLine {...payment} />}
        {shortPaise > 0 && (
          <p>
            {t('statements.short', {
              amount: formatRupees(payment.amountPaise - shortPaise),
              short: formatRupees(shortPaise),
            })}
          </p>
        )}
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

export function Claims({ title, claims, actions, children }: ClaimsProps): ReactNode {
  if (claims.length === 0) return null;
  return (
    <section className="flex flex-col gap-3">
      <h2>{title}</h2>
      {children}
      <GrowingRows items={claims}>
        {(claim) => (
          <ClaimLine key={claim.payment.id} claim={claim}>
            {actions?.(claim)}
          </ClaimLine>
        )}
      </GrowingRows>
    </section>
  );
}

interface WaysToSettleProps {
  claim: Claim;
  closedYears: number[];
  credits: UnclaimedCredit[];
  onChange(): void;
}

export function WaysToSettle({ claim, closedYears, credits, onChange }: WaysToSettleProps): ReactNode {
  const { payment, verdict } = claim;
  const dialog = <AttachDialog payment={payment} unmatched={credits} onAttached={onChange} />;
  const attach = (
    <Button look="secondary" onClick={() => openDialog(dialog)}>
      {t('statements.attach')}
    </Button>
  );
  const decide = (action: 'approve' | 'reject'): ReactNode => (
    <PaymentActions {...payment} look="secondary" actions={[action]} onDone={onChange} />
  );
  const needsReview = NEEDS_REVIEW.includes(verdict) || shortfallOf(claim) > 0;
  const year = closedYearOf(payment.credit?.date, closedYears);
  return (
    <>
      {year && <p className="font-semibold text-wait">{t('statements.closedYear', { year })}</p>}
      <div className="actions gap-2">
        {needsReview ? decide('approve') : attach}
        <More of={payment.payerName}>
          {needsReview && attach}
          {decide('reject')}
        </More>
      </div>
    </>
  );
}
