import type { Sent } from '../../../shared/platform/api.ts';
import { blankTransfer } from '../../core/paying/how-to-pay.tsx';
import type { PersistedForm } from '../../platform/persisted-form.ts';

export const blankGift = {
  ...blankTransfer,
  isForeign: '' as '' | 'yes' | 'no',
  amountPaise: '',
  donorName: '',
  phone: '',
  details: { showsName: false, inMemoryOf: '', isCorpus: false, isFirm: false },
  // Kept with the rest, so that a claim which is sent again from a new tab is known as the same.
  requestId: '',
};
export type GiftFields = typeof blankGift;

export interface Giving {
  form: PersistedForm<GiftFields>;
  id: string;
  isMember: boolean;
}

/** A member's routes ignore the name and phone. An unanswered question is left for the server to point out. */
export function giftOf({
  isForeign,
  amountPaise,
  donorName,
  phone,
  details,
}: GiftFields): Sent<'POST /api/appeals/{id}/upi', 'body'> {
  const answer = isForeign ? isForeign === 'yes' : undefined;
  return { isForeign: answer as boolean, amountPaise, donorName, phone, details };
}

export function upiRoute(isMember: boolean): 'POST /api/funds/{id}/upi' | 'POST /api/appeals/{id}/upi' {
  return isMember ? 'POST /api/funds/{id}/upi' : 'POST /api/appeals/{id}/upi';
}
