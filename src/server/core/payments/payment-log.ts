import { paidBy } from '../../../shared/core/payments/statuses.ts';
import type { LogCode } from '../../../shared/platform/catalogues.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import { logLines } from '../../platform/log-entry.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { findPurpose, type PaymentAct } from './handlers.ts';
import { receiptOf } from './receipts.ts';
import type { Payment } from './tables.ts';

export function logPayment(
  tx: Transaction,
  actor: Actor | null,
  code: LogCode,
  { accountId, payerName: name }: Payment,
  values: Values = {},
): Promise<void> {
  return tx.log(actor, code, accountId ? { id: accountId, name } : null, { name, ...values });
}

/** A small committee may have nobody else to do it, so an act on one's own payment is allowed, but never unseen. */
export async function markOwnAct(
  tx: Transaction,
  admin: Actor,
  payment: Payment,
  act: PaymentAct | 'attached',
): Promise<void> {
  const ownerId = await findPurpose(tx.features, payment.purpose)?.findOwner?.(tx.db, payment);
  if (admin.id !== payment.accountId && admin.id !== ownerId) return;
  await tx.db.updateTable('payments').set({ ownActAt: tx.now }).where('id', '=', payment.id).execute();
  const values = {
    name: admin.name,
    act: act === 'refundCorrected' ? 'refunded' : act === 'bounced' ? 'cancelled' : act,
  };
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
export function valuesOfAct(payment: Payment, amountPaise: number): Values {
  return {
    amount: formatRupees(amountPaise),
    reason: payment.reason ?? '',
    receipt: payment.receiptNumber ?? '',
  };
}

/** `payment` is as it stands after the act. */
export async function logAct(
  tx: Transaction,
  admin: Actor,
  payment: Payment,
  act: PaymentAct,
  amountPaise = payment.amountPaise,
): Promise<void> {
  const codes = {
    approved: payment.shortPaise ? 'receivedShort' : 'received',
    waived: 'waived',
    rejected: 'rejected',
    refunded: 'receiptRefunded',
    refundCorrected: 'refundCorrected',
    bounced: 'bounced',
    cancelled: payment.receiptNumber ? 'receiptCancelled' : 'waiverCancelled',
  } as const;
  await markOwnAct(tx, admin, payment, act);
  const towards = act === 'approved' && receiptOf(payment).towards;
  await logPayment(tx, admin, `payment.${codes[act]}`, payment, {
    ...valuesOfAct(payment, amountPaise),
    method: paidBy(payment),
    short: formatRupees(payment.shortPaise ?? 0),
    ...(towards && logLines({ label: 'pdf.receipt.towards', value: towards })),
  });
}
