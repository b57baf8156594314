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
    toDo: 'Waiting for you',
    nothingToDo: 'Nothing is waiting for you.',
    checklist: {
      title: 'Getting started',
      progress: '{done, number} of {total, number} done',
      done: 'Done',
      putAway: 'Hide this list',
      isPutAway: 'Hidden. You can show it again under Info.',
    },
    groups: {
      members: 'Members',
      money: 'Money',
      committee: 'Running the site',
    },
    off: {
      title: 'Switched off',
      lead: 'Members do not see these.',
      choose: 'Choose what to switch on',
    },
  },
} as const;
