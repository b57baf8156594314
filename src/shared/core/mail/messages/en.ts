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
    notSetUp:
      'Mail is not set up, so nobody gets emails. Everything else works: members see their messages on their home page, and you can tell them on WhatsApp. To send mail, ask whoever runs the server to set SMTP_URL.',
  },
  log: {
    mail: {
      retried: 'A mail to {name} was queued again',
      tested: 'A test mail was queued',
    },
  },
  mails: {
    test: {
      subject: 'Test mail from {association}',
      text: 'This mail reached you, so the mail settings work.',
      action: 'See the mail queue',
    },
  },
  overview: {
    tiles: {
      mail: {
        title: 'Mail',
        text: 'What is waiting, sent and failed',
      },
    },
  },
} as const;
