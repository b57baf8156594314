import type { PaymentStatus } from '../../core/payments/statuses.ts';

export const reviews = ['draft', 'submitted', 'returned', 'approved', 'suspended', 'deleted'] as const;
export type Review = (typeof reviews)[number];

/** How far a profile has come. It is never stored: it follows from the review and the payment. */
export const stages = [
  'noClaim',
  'paymentUnderReview',
  'paymentRejected',
  'paymentApproved',
  'submitted',
  'returned',
  'approved',
  'suspended',
  'deleted',
] as const;
export type Stage = (typeof stages)[number];

const stageByPayment = {
  underReview: 'paymentUnderReview',
  approved: 'paymentApproved',
  rejected: 'paymentRejected',
  refunded: 'paymentRejected',
  cancelled: 'paymentRejected',
} as const;

export function stageOf(review: Review | null, payment: PaymentStatus | null): Stage {
  if (review && review !== 'draft') return review;
  return payment ? stageByPayment[payment] : 'noClaim';
}

/** What the matrimony card on the home page says. A fee that is due again is one stage, whatever became of the payment. */
export type Card = Stage | 'paymentRefunded' | 'paymentCancelled';

export function cardOf({ stage, payment }: { stage: Stage; payment?: PaymentStatus | null }): Card {
  if (stage === 'paymentRejected' && payment === 'refunded') return 'paymentRefunded';
  return stage === 'paymentRejected' && payment === 'cancelled' ? 'paymentCancelled' : stage;
}

type UserStatus = 'member' | 'paid' | 'approved' | 'suspended' | 'deleted';

export const userStatusByStage: Record<Stage, UserStatus> = {
  noClaim: 'member',
  paymentUnderReview: 'member',
  paymentRejected: 'member',
  paymentApproved: 'paid',
  submitted: 'paid',
  returned: 'paid',
  approved: 'approved',
  suspended: 'suspended',
  deleted: 'deleted',
};

export function mayClaim(stage: Stage): boolean {
  return stage === 'noClaim' || stage === 'paymentRejected';
}

export function mayFinish(stage: Stage): boolean {
  return stage === 'paymentApproved' || stage === 'returned';
}

export function hasOpenForm(stage: Stage): boolean {
  return mayClaim(stage) || mayFinish(stage) || stage === 'paymentUnderReview';
}

/** Why '+ Matrimony' is refused, or nothing when it is allowed. */
export function whyNotAddMatrimony(
  stage: Stage,
): 'alreadyApproved' | 'noDocument' | 'cannotPerform' | undefined {
  if (stage === 'submitted') return undefined;
  if (stage === 'approved') return 'alreadyApproved';
  return mayFinish(stage) ? 'noDocument' : 'cannotPerform';
}

/** Why '- Matrimony' is refused, or nothing when it is allowed. */
export function whyNotRemoveMatrimony(stage: Stage): 'cannotPerform' | undefined {
  return stage === 'approved' ? undefined : 'cannotPerform';
}

export const profileActions = ['approve', 'return', 'suspend', 'unsuspend', 'delete', 'restart'] as const;
export type ProfileAction = (typeof profileActions)[number];

/** The review states from which an admin may take each action. */
export const reviewsAllowing: Record<ProfileAction, readonly Review[]> = {
  approve: ['submitted'],
  return: ['submitted'],
  suspend: ['approved'],
  unsuspend: ['suspended'],
  delete: ['draft', 'submitted', 'returned', 'approved', 'suspended'],
  restart: ['deleted'],
};

export function actionsOn(review: Review): ProfileAction[] {
  return profileActions.filter((action) => reviewsAllowing[action].includes(review));
}

export const availabilities = ['open', 'paused', 'engaged', 'married'] as const;
export type Availability = (typeof availabilities)[number];
