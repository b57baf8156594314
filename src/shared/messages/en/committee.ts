export const overview = {
  title: 'Admin Overview',
  back: 'Admin overview',
  noMail:
    'Mail is not set up, so nobody gets emails. Everything else works: members see their messages on their home page, and you can tell them on WhatsApp. To send mail, ask whoever runs the server to set SMTP_URL.',
  waiting: '{count, number} waiting',
  failed: '{count, number} failed',
  clear: 'None waiting',
  tiles: {
    user: { title: 'User', text: '{count, plural, one {# member} other {# members}}' },
    payments: {
      title: 'Payments',
      text: '{count, plural, one {# approved payment} other {# approved payments}}',
    },
    matrimony: {
      title: 'Matrimony',
      text: '{count, plural, one {# approved profile} other {# approved profiles}}',
    },
    roll: { title: 'Roll', text: 'Import, invite and export members' },
    booklet: { title: 'Booklet', text: 'The printed parichay patrika' },
    reports: { title: 'Reports', text: '{count, plural, one {# report} other {# reports}} from members' },
    mail: { title: 'Mail', text: 'What is waiting, sent and failed' },
    admin: { title: 'Admin', text: '{count, plural, one {# admin} other {# admins}}' },
    logs: { title: 'Logs', text: '{count, plural, one {# entry} other {# entries}}' },
    info: { title: 'Info', text: 'The fee of {fee}, contacts and settings' },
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
} as const;

export const notices = {
  offer: 'A message is ready to send.',
  whatsApp: 'WhatsApp {name}',
} as const;

export const admins = {
  title: 'Admins',
  search: 'Name, username or email',
  joinDate: 'Join Date',
  addedBy: 'Added By',
  login: 'Email or username',
  loginHint: 'Of a member. An admin sees every account and profile.',
  add: 'Add Admin',
  named: '{name} ({login})',
  addConfirm: '{name} will be able to see every account and profile, and to do all that you can.',
  paymentsOnly: 'Payments only, as a treasurer',
  limitConfirm:
    "{name} will handle payments, statements and receipts, and see members' names and phones, but no profiles.",
  limit: 'Limit to payments',
  widen: 'Give all rights',
  added: 'Admin added',
  removeConfirm: '{name} will no longer be an admin. They stay a member.',
  removed: 'Admin removed',
} as const;

export const logs = {
  title: 'Logs',
  search: 'Words or username',
  index: 'Index',
  information: 'Information',
  time: 'Time',
  commandLine: 'Command line',
  showCleared: 'Show cleared',
  empty: 'What members and admins do is listed here.',
  clear: 'Clear Logs',
  clearConfirm:
    'This screen will be emptied, and will record that you cleared it. Entries stay under "Show cleared" until they are {days, number} days old.',
  cleared: 'Logs cleared',
} as const;

export const mail = {
  title: 'Mail',
  search: 'Email address',
  empty: 'Each email that the site writes is listed here.',
  to: 'To',
  subject: 'Subject',
  queued: 'Queued',
  status: { waiting: 'Waiting', sent: 'Sent', failed: 'Failed', skipped: 'Not sent' },
  skipped: 'Mail was not set up at the time',
  attempts: 'After {count, plural, one {# try} other {# tries}}: {reason}',
  retry: 'Retry',
  retried: 'Queued again',
  test: 'Send a test mail',
  tested: 'A test mail to you is queued',
} as const;

export const backups = {
  title: 'Backup',
  none: 'There is no backup yet. The first is made within about an hour.',
  hoursAgo: 'The last was made {hours, plural, =0 {less than an hour} one {an hour} other {# hours}} ago.',
  daysAgo: 'The last was made {days, number} days ago.',
  overdue: 'The daily backup is not being made. Ask whoever runs the server to run "aangan doctor".',
  incomplete:
    '{count, plural, one {# picture file is} other {# picture files are}} missing from the server, and so from this backup. Tell whoever runs the server today, while older backups still have them.',
  download: 'Download a backup',
  confirm:
    "The file holds every member's details and photos. Keep it where only you can open it, and delete it within 30 days. The other admins are told that you took it.",
} as const;
