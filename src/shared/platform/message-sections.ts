import type { Messages } from './catalogues.ts';

/** What the shell and the log-in screen need, which is all that a first visit loads. */
export const firstSections = [
  'accounts',
  'common',
  'contact',
  'errors',
  'errorTitles',
  'labels',
  'notices',
  'security',
  'setup',
  'shell',
] as const satisfies (keyof Messages)[];

/** Mails, PDFs, exports and log entries are worded on the server, so the browser never loads these. */
export const serverSections = [
  'firstTerms',
  'letter',
  'log',
  'mails',
  'pdf',
  'sheets',
] as const satisfies (keyof Messages)[];

export type ScreenMessages = Omit<Messages, (typeof serverSections)[number]>;
