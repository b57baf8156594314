export const paymentStatuses = ['underReview', 'approved', 'rejected', 'refunded', 'cancelled'] as const;
export type PaymentStatus = (typeof paymentStatuses)[number];

export const moneyMethods = ['upi', 'cash', 'cheque'] as const;
export const paymentMethods = [...moneyMethods, 'waiver', 'free'] as const;
export type PaymentMethod = (typeof paymentMethods)[number];
