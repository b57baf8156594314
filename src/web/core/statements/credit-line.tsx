import type { ReactNode } from 'react';
import type { ShownCredit } from '../../../shared/core/statements/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { t } from '../../platform/translate.ts';
import { describeCredit } from '../payments/payment-cells.tsx';

type Credit = Pick<ShownCredit, 'date' | 'amountPaise' | 'narration'> & { leftPaise?: number | undefined };

export function CreditLine({ date, amountPaise, narration, leftPaise = amountPaise }: Credit): ReactNode {
  return (
    <div className="min-w-0">
      <p className="font-semibold">{describeCredit({ amountPaise, date })}</p>
      <p className="text-soft leading-snug">{narration}</p>
      {leftPaise < amountPaise && <p>{t('statements.left', { amount: formatRupees(leftPaise) })}</p>}
    </div>
  );
}
