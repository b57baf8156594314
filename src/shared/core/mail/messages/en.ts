export const en = {
  errors: {
    mailOutdated: 'This mail is out of date, so it will not be sent.',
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
    retryAll: 'Retry all',
    nothingWaits: 'Nothing is waiting',
    waiting: {
      urgent: 'Urgent mail: {count, number} waiting',
      normal: 'Ordinary mail: {count, number} waiting',
      bulk: 'Invitations, news and reminders: {count, number} waiting',
      timely: 'Condolences: {count, number} waiting',
    },
    goes: 'Expected to go at {next}.',
    goBetween: 'The next goes at {next}, and the last at about {last}.',
    sentToday: 'Sent in the last 24 hours: {count, number}.',
    budget:
      'Sent in the last 24 hours: {count, number} of the {perDay, number} allowed. The last part is kept for urgent mail, such as password resets.',
    paused: 'Mail is paused. The next try is at {until}.',
    answer: 'Details: {answer}',
    causes: {
      limit:
        'The mail provider is not accepting more mail for now. If this happens again, whoever runs the server should set MAIL_PER_DAY or MAIL_PER_MINUTE to its limits.',
      logIn:
        'The mail provider refuses the log-in. Whoever runs the server should check the user and password in SMTP_URL. Many providers need an app password.',
      sender:
        'The mail provider refuses the From address. Whoever runs the server should set MAIL_FROM to one that it allows.',
      encryption:
        'No encrypted connection to {server} could be made. Whoever runs the server should check its certificate, and that SMTP_URL has smtps:// for port 465 or smtp:// for 587.',
      unreachable:
        '{server} does not answer. Whoever runs the server should check the name and port in SMTP_URL. Many hosts block ports 25, 465 and 587: ask yours to open one, or try port 2525.',
      unescaped:
        'The password in SMTP_URL cannot be read. Whoever runs the server should write # as %23, / as %2F and ? as %3F in it.',
      other: 'The mail provider did not take a mail.',
    },
    unencrypted:
      'The mail password travels unprotected, because the mail server offers no encryption. Ask whoever runs the server to change SMTP_URL, and then the password.',
    test: 'Send a test mail',
    tested: 'A test mail to you is queued',
    notSetUp:
      'Mail is not set up, so nobody gets emails. Everything else works: members see their messages on their home page, and you can tell them on WhatsApp. To send mail, ask whoever runs the server to set SMTP_URL.',
  },
  log: {
    mail: {
      retried: 'A mail to {name} was queued again',
      retriedAll: 'All unsent mail was queued again',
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
    steps: {
      mail: {
        title: 'Send a test mail',
        why: 'To see that mail goes out',
      },
    },
  },
} as const;
