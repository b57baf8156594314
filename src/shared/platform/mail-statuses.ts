/** A mail is skipped when no SMTP server was set at the time. It is never sent later. */
export const mailStatuses = ['waiting', 'sent', 'failed', 'skipped'] as const;
export type MailStatus = (typeof mailStatuses)[number];
