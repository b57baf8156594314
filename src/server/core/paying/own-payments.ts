import type { OwnPayment } from '../../../shared/core/paying/contract.ts';
import { paidBy } from '../../../shared/core/payments/statuses.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import type { Reader } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { readSettings, readTranslator } from '../association/queries.ts';
import { findPurpose } from '../payments/handlers.ts';
import { paymentsOfAccount } from '../payments/own-payments.ts';
import { describePayments } from '../payments/queries.ts';
import type { Payment } from '../payments/tables.ts';

/** A payment as its payer sees it, without the words of its purpose. The response schema drops the other columns. */
export function presentToPayer(payment: Payment, timeZone: string): Omit<OwnPayment, 'title' | 'paidFor'> {
  return {
    ...payment,
    paidBy: paidBy(payment),
    day: payment.receivedOn ?? dateIn(timeZone, new Date(payment.createdAt)),
    reason: payment.status === 'rejected' || payment.status === 'cancelled' ? payment.reason : null,
  };
}

export async function listPaymentsOf(reader: Reader, account: Account): Promise<OwnPayment[]> {
  const { db, features } = reader;
  const payments = await paymentsOfAccount(db, account.id)
    .where('method', '!=', 'free')
    .orderBy('createdAt', 'desc')
    .orderBy('receiptNumber', 'desc')
    .orderBy('id')
    .execute();
  const { timeZone } = await readSettings(db);
  const translator = await readTranslator(db, account);
  const paidFor = await describePayments(reader, translator, payments, account);
  return payments.map((payment) => ({
    ...presentToPayer(payment, timeZone),
    title: findPurpose(features, payment.purpose)?.title(translator) ?? '',
    paidFor: paidFor.get(payment.id) ?? null,
  }));
}
