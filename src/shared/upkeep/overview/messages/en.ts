export const en = {
  overview: {
    title: 'Admin Overview',
    waiting: '{count, number} waiting',
    failed: '{count, number} failed',
    clear: 'None waiting',
    chart: {
      title: 'Registrations and approvals by month',
      registered: 'Registered',
      approved: 'Approved',
      month: '{month}: {registered, number} registered, {approved, number} approved',
    },
  },
} as const;
