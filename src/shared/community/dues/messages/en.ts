export const en = {
  labels: {
    settings: {
      hasDues: 'Membership dues',
      owesArrears: 'Unpaid earlier years are still owed',
    },
  },
  errors: {
    duesNotOwed:
      'These dues are no longer owed. They may have just been paid or waived. Open the page again to see what is owed now.',
  },
  dues: {
    title: 'Dues',
    range: '{from} to {to}',
    cover: {
      years: 'Dues for {years}',
      life: 'Life membership',
      lifeAndYears: 'Life membership, and dues for {years}',
    },
    holder: '{per, select, household {Family of {name}} other {{name}}}',
    twice: {
      flag: 'Paid twice',
    },
  },
} as const;
