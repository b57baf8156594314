export const en = {
  errors: {
    clearLogsFailed: 'Failed to clear logs. Please try again.',
    fetchLogsFailed: 'Error fetching logs',
  },
  logs: {
    title: 'Logs',
    search: 'Words or username',
    index: 'Index',
    information: 'Information',
    time: 'Time',
    commandLine: 'Command line',
    system: 'System',
    line: '{label}: {value}',
    changeLine: '{label}: was {from}, now {value}',
    on: 'on',
    off: 'off',
    sameFee: 'the same fee',
    labels: {
      feePaise: 'Fee',
      feeFemalePaise: "Fee for a woman's profile",
      gotras: 'Changed lines of the gotra list',
      title: 'Title',
    },
    showCleared: 'Show cleared',
    empty: 'What members and admins do is listed here.',
    clear: 'Clear Logs',
    clearConfirm:
      'This screen will be emptied, and will record that you cleared it. Entries stay under "Show cleared" until they are {days, number} days old.',
    cleared: 'Logs cleared',
  },
  log: {
    logs: {
      cleared: 'The log was cleared',
    },
  },
} as const;
