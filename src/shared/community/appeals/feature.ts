import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

/** Each claim mails the treasurer. An address may be a whole hall, where an appeal has just been read out. */
export const allowances = {
  giftByAddress: { points: 100, minutes: 60 },
  giftByDonor: { points: 10, minutes: 60 },
  appealQrByAddress: { points: 600, minutes: 60 },
};
