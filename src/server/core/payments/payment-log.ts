import { paidBy } from '../../../shared/core/payments/statuses.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import type { Account } from '../accounts/tables.ts';
import { type PaymentAct, purposeOf } from './handlers.ts';
import type { Payment } from './tables.ts';

export function payerOf({ accountId, payerName }: Payment): Pick<Account, 'id' | 'name'> {
  return { id: accountId, name: payerName };
}

/** A small committee may have nobody else to do it, so an act on one's own payment is allowed, but never unseen. */
export async function markOwnAct(
  tx: Transaction,
  admin: Actor,
  payment: Payment,
  act: PaymentAct | 'attached',
): Promise<void> {
  const ownerId = await purposeOf(tx.features)?.findOwner(tx.db, payment);
  if (admin.id !== payment.accountId && admin.id !== ownerId) return;
  await tx.db.updateTable('payments').set({ ownActAt: tx.now }).where('id', '=', payment.id).execute();
  const values = { name: admin.name, act };
  await tx.log(admin, 'payment.own', admin, values);
  await tx.notifyRestOfCommittee({
    aboutAccountId: admin.id,
    actorId: admin.id,
    code: 'ownPaymentHandled',
    values,
    path: `/admin/manage/payments?q=${encodeURIComponent(payment.receiptNumber ?? payment.payerName)}`,
  });
}

/** What the log and the payer's mail both say of an act. */
export function valuesOfAct(payment: Payment, act: PaymentAct): { amount: string; reason: string } {
  const paise = act === 'refunded' ? payment.refundPaise : payment.amountPaise;
  return { amount: formatRupees(paise ?? 0), reason: payment.reason ?? '' };
}

/** `payment` is as it stands after the act. */
export async function logAct(
  tx: Transaction,
  admin: Actor,
  payment: Payment,
  act: PaymentAct,
): Promise<void> {
  const codes = {
    approved: payment.shortPaise ? 'receivedShort' : 'received',
    waived: 'waived',
    rejected: 'rejected',
    refunded: 'receiptRefunded',
    cancelled: payment.receiptNumber ? 'receiptCancelled' : 'waiverCancelled',
  } as const;
  await markOwnAct(tx, admin, payment, act);
  await tx.log(admin, `payment.${codes[act]}`, payerOf(payment), {
    ...valuesOfAct(payment, act),
    method: paidBy(payment),
    receipt: payment.receiptNumber ?? '',
    short: formatRupees(payment.shortPaise ?? 0),
  });
}
