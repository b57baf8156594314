export const en = {
  errors: {
    alreadyClaimed: 'We already have your payment for this profile.',
    nothingDue: '{name} has no profile that still needs a payment.',
    profileNotDue: 'This profile needs no payment now, or is no longer with {name}. Nothing was recorded.',
    amountShort: 'The amount is short by {short}. Tick the box to accept that, or correct the amount.',
    feeInvalid: 'Enter the fee in rupees, from 0 to 1,00,000',
    wayToPayRequired: 'Enter a UPI ID or add a QR image, so that members can pay',
    genderNotPaidFor:
      'The fee was paid for the other gender. If that was a mistake, please contact the committee.',
  },
  log: {
    payment: {
      free: '{name} began a profile, with no fee due',
    },
  },
  mails: {
    paymentApproved: {
      subject: 'Your payment is approved',
      text: 'The committee has confirmed your payment of {amount}. Your receipt is under Settings.',
      action: 'Register the profile',
    },
    paymentRejected: {
      subject: 'Your payment could not be confirmed',
      text: 'The committee could not confirm your payment of {amount}. The reason: {reason}',
      action: 'Open my home page',
    },
    feeWaived: {
      subject: 'Your fee is waived',
      text: 'The committee has waived the matrimony fee for you. The reason: {reason}',
      action: 'Open my home page',
    },
  },
  fee: {
    pay: {
      ages: 'To register, a man must be at least {male, number} years old and a woman at least {female, number}.',
      whose: 'Whose profile is it?',
      Male: "A man's: {amount}",
      Female: "A woman's: {amount}",
    },
    record: {
      open: 'Waive or record a matrimony fee',
      lead: 'Find the member, then say how they paid. Cash and cheques get a receipt at once.',
      search: 'Name, username or phone',
      empty:
        'Type part of a name or a phone number. Someone who is not a member yet can be enrolled under Roll.',
      emptyForTreasurer:
        'Type part of a name or a phone number. If someone is not a member yet, ask an admin to enrol them.',
      action: 'Record',
      forProfile: 'Record for No. {number}',
      forClaim: 'Record in place of their claim',
      nothingDue: 'Nothing is due',
      otherAmount: 'This is not the fee. The receipt will be for {amount}, and nothing more will be due.',
      cheque: 'Cheque number and bank',
      done: 'Payment recorded',
      short: 'This is {short} less than the fee. Do you accept that?',
      acceptShort: 'Accept {amount} as the whole fee',
      matched: 'Paid by bank. Approve it under Payments.',
    },
    paidFor: {
      named: 'For {name}',
      unnamed: 'For profile {position, number}, not yet named',
    },
    afterRefund: 'After a full refund, an unfinished profile needs the fee again.',
    afterApproval: 'They can then register a profile.',
    infoTile: 'The fee of {fee}, contacts and settings',
    settingHint: 'Paid once for each profile. Enter 0 for no fee.',
    setupTitle: 'The matrimony fee',
  },
  pdf: {
    receipt: {
      fee: 'Matrimony registration fee',
    },
  },
  labels: {
    settings: {
      feePaise: 'Amount in rupees',
      feeFemalePaise: "Amount for a woman's profile, if it differs",
    },
  },
  logs: {
    sameFee: 'the same fee',
    labels: {
      feePaise: 'Fee',
      feeFemalePaise: "Fee for a woman's profile",
    },
  },
} as const;
