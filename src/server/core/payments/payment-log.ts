import { formatRupees } from '../../../shared/platform/display.ts';
import type { Account, Row } from '../../platform/db/tables.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';

type Payment = Row<'payments'>;
export type PaymentAct = 'approved' | 'waived' | 'rejected' | 'refunded' | 'cancelled';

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
  // After a handover, the profile's owner is not its payer.
  const profile = await tx.db
    .selectFrom('profiles')
    .select('accountId')
    .where('id', '=', payment.profileId)
    .executeTakeFirst();
  if (admin.id !== payment.accountId && admin.id !== profile?.accountId) return;
  await tx.db.updateTable('payments').set({ ownActAt: tx.now }).where('id', '=', payment.id).execute();
  const values = { name: admin.name, act };
  await tx.log(admin, 'payment.own', admin, values);
  await tx.notifyOtherAdmins({
    aboutAccountId: admin.id,
    actorId: admin.id,
    code: 'ownPaymentHandled',
    values,
    path: `/admin/manage/payments?q=${encodeURIComponent(payment.receiptNumber ?? payment.payerName)}`,
  });
}

/** `payment` is as it stands after the act. */
export async function logAct(
  tx: Transaction,
  admin: Actor,
  payment: Payment,
  act: PaymentAct,
): Promise<void> {
  const payer = payerOf(payment);
  const values = {
    amount: formatRupees((act === 'refunded' ? payment.refundPaise : payment.amountPaise) ?? 0),
    method: payment.method,
    receipt: payment.receiptNumber ?? '',
    reason: payment.reason ?? '',
  };
  const codes = {
    approved: payment.shortPaise ? 'receivedShort' : 'received',
    waived: 'waived',
    rejected: 'rejected',
    refunded: 'receiptRefunded',
    cancelled: payment.receiptNumber ? 'receiptCancelled' : 'waiverCancelled',
  } as const;
  await markOwnAct(tx, admin, payment, act);
  await tx.log(admin, `payment.${codes[act]}`, payer, {
    ...values,
    short: formatRupees(payment.shortPaise ?? 0),
  });
}
