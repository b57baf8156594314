import { creditOf } from '../payments/credits.ts';
import type { Payment } from '../payments/tables.ts';
import { type CreditUse, narrationKeyOf, reversalNamesOf } from './credit-keys.ts';
import type { Credit } from './read-statement.ts';
import type { Reversal } from './reversals.ts';
import type { WorkingCopy } from './working-copy.ts';

/** A debit that is as large as a recorded refund is that refund, leaving the account. */
function isRefund(reversal: Reversal, copy: WorkingCopy): boolean {
  return copy
    .withReferences(reversal.references)
    .some(({ refundPaise }) => refundPaise === reversal.amountPaise);
}

/** Flags the payments that are undone, and gives the reversals worth remembering. */
export function applyReversals(reversals: Reversal[], copy: WorkingCopy): Map<string, string> {
  const reversedOn = new Map<string, string>();
  for (const reversal of reversals.filter((one) => !isRefund(one, copy))) {
    const payments = copy.withReferences(reversal.references);
    for (const payment of payments) {
      const credit = creditOf(payment);
      // A credit that was attached by hand and has no reference is another transfer.
      if (credit && !payment.creditReference) continue;
      if (credit?.isRepeated && credit.date > reversal.date) continue;
      // An attempt that failed before the money came says nothing against it.
      if (credit && reversal.doubt === 'failed' && credit.date > reversal.date) continue;
      if (credit || reversal.isCertain || reversal.doubt === 'failed')
        copy.setFinding(payment, reversal.doubt, reversal);
    }
    if (reversal.doubt === 'failed' || (!reversal.isCertain && payments.length === 0)) continue;
    for (const reference of reversal.references)
      if (reversal.date > (reversedOn.get(reference) ?? '')) reversedOn.set(reference, reversal.date);
  }
  return reversedOn;
}

export function withKnownReversal(credit: Credit, known: Map<string, string>): Credit {
  const days = reversalNamesOf(credit).flatMap((reference) => known.get(reference) ?? []);
  const isReversed = days.some((day) => !credit.isRepeated || day >= credit.date);
  return isReversed ? { ...credit, doubt: 'reversed' } : credit;
}

/** Flags the cheques and other payments that no reference leads to, where their own credit was reversed. */
export function applyBareReversals(
  credits: Credit[],
  copy: WorkingCopy,
  use: CreditUse,
  reversedOn: Map<string, string>,
): Payment[] {
  return credits
    .filter(({ doubt }) => doubt === 'reversed')
    .flatMap((credit) => {
      if (credit.references.length === 0) reversedOn.set(narrationKeyOf(credit), credit.date);
      const undone = use
        .paymentsOn(credit)
        .filter(({ method, creditReference }) => method !== 'upi' || !creditReference);
      for (const payment of undone) copy.setFinding(payment, 'reversed', credit);
      return undone.map((payment) => copy.latest(payment));
    });
}
