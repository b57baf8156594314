export const en = {
  collecting: {
    finder: {
      label: 'Who is paying?',
      search: 'Name, phone or member no.',
      number: 'No. {number}',
      family: 'Family of {name}',
      phone: 'Phone ends in {digits}',
      other: 'Someone else',
      change: 'Change',
      name: 'Name for the receipt',
      otherPhone: 'Phone (optional)',
      otherPhoneHint: 'Only to send the receipt. It is not kept.',
    },
    chooser: {
      label: 'What is it for?',
      or: 'or',
      amount: 'Amount in rupees',
      total: 'Total {amount}',
      nothing: 'There is nothing for this person to pay.',
      acceptOther: 'Accept this amount, though it is not the one owed',
      claimed:
        'The family says that this is already paid, and their claim waits to be checked. Recording it here takes the place of that claim.',
    },
    made: {
      recorded: '{amount} is recorded.',
    },
  },
} as const;
