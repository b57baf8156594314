export const en = {
  backups: {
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
  },
  log: {
    backup: {
      downloaded: 'A backup was downloaded',
    },
  },
  mails: {
    backupDownloaded: {
      subject: '{admin} downloaded a backup',
      text: "{admin} has downloaded a backup, which holds every member's details and photos.",
      action: 'See the log',
    },
  },
} as const;
