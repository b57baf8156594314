export const paymentStatuses = ['underReview', 'approved', 'rejected', 'refunded', 'cancelled'] as const;
export type PaymentStatus = (typeof paymentStatuses)[number];

export const moneyMethods = ['upi', 'cash', 'cheque'] as const;
export type MoneyMethod = (typeof moneyMethods)[number];
export const paymentMethods = [...moneyMethods, 'waiver', 'free'] as const;
export type PaymentMethod = (typeof paymentMethods)[number];

/** Money comes in by a receipt, and back in where a refund is undone. The other kinds are negative. */
export const entryKinds = ['receipt', 'refund', 'refundUndone', 'cancellation', 'bounce'] as const;
export type EntryKind = (typeof entryKinds)[number];

/** The first release knew one purpose. Its routes show that alone, unless they are asked for another. */
export const FIRST_PURPOSE = 'fee';

/** What the table can be narrowed to. */
export const paymentFilters = [...paymentStatuses, 'reversed'] as const;

export const shownMethods = [...paymentMethods, 'transfer'] as const;

/** Whatever comes through the bank is stored as `upi`. The reference of an NEFT or RTGS transfer has letters. */
export function paidBy<Method extends PaymentMethod>(payment: {
  method: Method;
  reference: string | null;
}): Method | 'transfer' {
  return payment.method === 'upi' && /[A-Z]/.test(payment.reference ?? '') ? 'transfer' : payment.method;
}
