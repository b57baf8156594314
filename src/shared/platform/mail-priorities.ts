import type { MailCode } from './catalogues.ts';
import { declared } from './declared.ts';

/** In the order of sending. Urgent mail is awaited at a screen, or warns of a break-in. Bulk mail goes to a crowd. */
export const priorities = ['urgent', 'normal', 'bulk'] as const;
export type Priority = (typeof priorities)[number];

const mailPriorities: Partial<Record<MailCode, Priority>> = declared('mailPriorities');

export function priorityOf(code: MailCode): Priority {
  return mailPriorities[code] ?? 'normal';
}

/** What the queue stores and sorts by. */
export function rankOf(priority: Priority): number {
  return priorities.indexOf(priority);
}
