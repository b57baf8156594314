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
      more: 'There are more. Type the full name, or the phone number.',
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
      title: 'Receipt',
      next: 'Next person',
      earlier: 'Your earlier try had gone through. This is what it recorded, and nothing was added.',
      cancelled: 'A receipt for this payment has since been cancelled.',
    },
    atYearEnd: "Cash and cheques with collectors at the year's end",
    door: {
      record: 'Record',
      otherWay: 'Cheque, UPI or another day',
      today: 'Today',
      cheque: 'Cheque number',
      reference: 'UPI reference',
      referenceHint: "The 12 digits on the payer's phone. Check that it says that the payment succeeded.",
      acceptReference: 'One transfer pays for both',
      recordTotal: 'Record {amount} {method, select, cash {in cash} cheque {by cheque} other {by UPI}}',
    },
    held: {
      title: 'Not yet banked',
      tile: '{amount} not yet banked',
      empty: 'Cash and cheques that are taken show here until they are handed in.',
      nothing: 'Nothing in hand',
      cash: '{amount} in cash',
      cheques: '{amount} in cheques',
      excess: '{amount} more handed in than the receipts show',
      by: 'Recorded by {name}',
      kinds: {
        taken: 'Received',
        cancelled: 'Cancelled',
        bounced: 'Cheque bounced',
        handedIn: 'Handed in',
        handInUndone: 'Handing-in undone',
      },
    },
    handIn: {
      action: 'Handed in or banked',
      confirm: 'You record that {name} has handed in or banked this money, and no longer holds it.',
      cash: 'Cash, in rupees',
      cheques: 'Cheques, in rupees',
      on: 'Handed in on',
      note: 'Note (optional)',
      noteHint: "Such as the number of the bank's slip. The collector sees it too.",
      done: 'Handing-in recorded',
      undo: 'Undo',
      undoConfirm: 'A further entry undoes this one, and {name} is shown as holding the {amount} again.',
    },
  },
  errors: {
    chequeNumberRequired: "Enter the cheque's number",
    collectorUnknown: 'Choose someone who can collect money. Only a treasurer can name another person.',
    referenceAlreadyUsed:
      'Another payment or claim already has this reference. Check it, or tick this if one transfer pays for both.',
    nothingHandedIn: 'Enter how much was handed in',
    moreThanHeld: 'This is more than the {amount} that is held',
    moreThanHeldThen: 'Only {amount} was held on that day. Check the amount and the day.',
  },
  labels: {
    role: {
      collector: 'Collector',
    },
  },
  roleDescriptions: {
    collector:
      'Takes money at the door and gives receipts. Finds people by name and sees what they owe, and only their own receipts.',
  },
  overview: {
    tiles: {
      door: {
        title: 'Record a payment',
        text: 'Cash at the door, a cheque or UPI',
      },
    },
  },
  log: {
    holding: {
      handedIn: '{name} handed in or banked {cash} in cash and {cheques} in cheques',
      undone: 'The record that {name} handed in {amount} was undone: {reason}',
    },
  },
} as const;
