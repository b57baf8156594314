const notIncomes = ['cash', 'interest', 'ownMoney'] as const;
export type NotIncome = (typeof notIncomes)[number];

/** Why a credit is booked only after a tick. */
export const cautions = [...notIncomes, 'bookedBefore', 'unbalanced'] as const;
export type Caution = (typeof cautions)[number];

/** Why a member is suggested for a credit. */
export const suggestionReasons = ['earlierCredit', 'phone', 'name', 'username', 'initial', 'owes'] as const;
export type SuggestionReason = (typeof suggestionReasons)[number];
