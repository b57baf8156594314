export const en = {
  overview: {
    title: 'Admin Overview',
    back: 'Admin overview',
    noMail:
      'Mail is not set up, so nobody gets emails. Everything else works: members see their messages on their home page, and you can tell them on WhatsApp. To send mail, ask whoever runs the server to set SMTP_URL.',
    waiting: '{count, number} waiting',
    failed: '{count, number} failed',
    clear: 'None waiting',
    tiles: {
      user: {
        title: 'User',
        text: '{count, plural, one {# member} other {# members}}',
      },
      payments: {
        title: 'Payments',
        text: '{count, plural, one {# approved payment} other {# approved payments}}',
      },
      matrimony: {
        title: 'Matrimony',
        text: '{count, plural, one {# approved profile} other {# approved profiles}}',
      },
      roll: {
        title: 'Roll',
        text: 'Import, invite and export members',
      },
      booklet: {
        title: 'Booklet',
        text: 'The printed parichay patrika',
      },
      reports: {
        title: 'Reports',
        text: '{count, plural, one {# report} other {# reports}} from members',
      },
      mail: {
        title: 'Mail',
        text: 'What is waiting, sent and failed',
      },
      admin: {
        title: 'Admin',
        text: '{count, plural, one {# admin} other {# admins}}',
      },
      logs: {
        title: 'Logs',
        text: '{count, plural, one {# entry} other {# entries}}',
      },
      info: {
        title: 'Info',
        text: 'The fee of {fee}, contacts and settings',
      },
    },
    couples:
      '{married, plural, one {# marriage} other {# marriages}} and {engaged, plural, one {# engagement} other {# engagements}} so far',
    changed:
      '{count, plural, one {# approved profile has} other {# approved profiles have}} a new name, photo or phone',
    chart: {
      title: 'Registrations and approvals by month',
      registered: 'Registered',
      approved: 'Approved',
      month: '{month}: {registered, number} registered, {approved, number} approved',
    },
  },
} as const;
