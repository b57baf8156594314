export const en = {
  errors: {
    mailOutdated: 'What this mail says is no longer so, and it will not be sent.',
    mailNotRetryable: 'Only a waiting or failed mail can be sent again.',
  },
  mail: {
    title: 'Mail',
    search: 'Email address',
    empty: 'Each email that the site writes is listed here.',
    to: 'To',
    subject: 'Subject',
    queued: 'Queued',
    status: {
      waiting: 'Waiting',
      sent: 'Sent',
      failed: 'Failed',
      skipped: 'Not sent',
    },
    skipped: 'Mail was not set up at the time',
    attempts: 'After {count, plural, one {# try} other {# tries}}: {reason}',
    retry: 'Retry',
    retried: 'Queued again',
    test: 'Send a test mail',
    tested: 'A test mail to you is queued',
  },
  log: {
    mail: {
      retried: 'A mail to {name} was queued again',
      tested: 'A test mail was queued',
    },
  },
  letter: {
    greeting: 'Namaste {name},',
    contact: 'Questions? Call {phone} or write to {email}.',
    handover:
      'This link moves your matrimony profile at {association} into your own account. Register first, if you have no account. It works once, for 7 days.',
    suspendedAfterReport: 'The committee is looking into a complaint about this profile.',
    suspensionPassedOn: 'Profile {number} of this account was deleted while it was suspended.',
    reportedProfileSuspended: 'The profile has been suspended.',
    serverOperator: 'The person who runs the server',
  },
  mails: {
    test: {
      subject: 'Test mail from {association}',
      text: 'This mail reached you, so the mail settings work.',
      action: 'See the mail queue',
    },
  },
} as const;
