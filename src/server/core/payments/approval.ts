import type { Approval } from '../../../shared/core/payments/contract.ts';
import { isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid, Problem } from '../../platform/http/problem.ts';
import { findingOf } from './credits.ts';
import { readMatchStatuses } from './match-status.ts';
import type { Payment } from './tables.ts';

/** What approval changes in a claim: it is booked at the amount that arrived, and uses up that much of its credit. */
export async function arrivalOf(db: Db, claim: Payment, approval: Approval): Promise<Partial<Payment>> {
  if (isMoneyGone(findingOf(claim)?.verdict) && !approval.despiteStatement)
    throw new Problem(409, 'creditReversed');
  const { source } = (await readMatchStatuses(db, [claim]))(claim);
  const isSpent = source?.availablePaise === 0;
  if (isSpent && !approval.despiteStatement) throw new Problem(409, 'creditUsedUp');

  const spent = isSpent ? null : source;
  const mostPaise = spent?.availablePaise ?? Infinity;
  const amountPaise = approval.amountPaise ?? Math.min(claim.amountPaise, mostPaise);
  if (amountPaise > mostPaise) {
    const values = { amount: formatRupees(mostPaise) };
    throw invalid([{ field: 'amountPaise', code: 'moreThanCredit', values }]);
  }
  return {
    ...(spent && { ...spent.columns, finding: null }),
    amountPaise,
    shortPaise: amountPaise < claim.amountPaise ? claim.amountPaise - amountPaise : claim.shortPaise,
  };
}
