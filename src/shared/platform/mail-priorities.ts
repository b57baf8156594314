import type { MailCode } from './catalogues.ts';
import { declared } from './declared.ts';

/**
 * In the order of sending. Urgent mail is awaited at a screen, or warns of a break-in. Timely and bulk mail go to a crowd,
 * but timely mail is of no use after a day or two.
 */
export const priorities = ['urgent', 'normal', 'timely', 'bulk'] as const;
export type Priority = (typeof priorities)[number];

const mailPriorities: Partial<Record<MailCode, Priority>> = declared('mailPriorities');

export function priorityOf(code: MailCode): Priority {
  return mailPriorities[code] ?? 'normal';
}

/** What the queue stores. Mail may wait through an upgrade, so a number is never changed. */
const ranks: Record<Priority, number> = { urgent: 0, normal: 1, bulk: 2, timely: 3 };

export function rankOf(priority: Priority): number {
  return ranks[priority];
}
