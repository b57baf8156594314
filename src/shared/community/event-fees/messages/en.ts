export const en = {
  eventFees: {
    title: 'Event fees',
    towards: 'Fee for {title}',
    heads: '{count, plural, one {# person} other {# people}}',
    rest: 'the rest of {amount}',
    pay: 'Pay {amount}',
    owed: '{amount} is still to pay. Until you arrive, the committee may release seats that are not paid for.',
    claimed: 'The treasurer is checking your payment of {amount}.',
    paid: '{amount} paid',
    toRefund: '{amount} is owed back to you. The treasurer has been told.',
    kept: '{amount} will not be refunded.',
    receipts: 'See your payments',
    refunds: {
      title: 'Refunds owed',
      lead: 'Event fees that were paid and are no longer due. Pay each back, then record it on the payment.',
      empty: 'No refund is owed.',
      total: '{amount} to pay back, on {count, plural, one {# payment} other {# payments}}',
      owed: '{amount} of this is to be paid back.',
      causes: {
        cancelled: 'The event was cancelled.',
        withdrew: 'They gave up their seats.',
        overpaid: 'They paid for more than are coming.',
      },
      keep: 'Do not refund',
      keepConfirm:
        'The association keeps {amount} of {name}’s fee, and it leaves the list of refunds. They are told, with your reason.',
      keptDone: 'Settled without a refund',
    },
  },
  errors: {
    refundChanged: 'What is owed back on this payment has changed. Please look at it again.',
    noFeeWhileWaiting: 'Nobody pays while on the waiting list. The fee is due once there are seats.',
  },
  log: {
    payment: {
      feeKept: '{amount} of {name}’s fee for {title} is not to be refunded: {reason}',
    },
  },
  mails: {
    eventFeeKept: {
      subject: 'About your fee for {title}',
      text: '{amount} of your fee for {title} will not be refunded. The reason: {reason}',
      action: 'See your payments',
    },
  },
  overview: {
    waits: {
      eventRefunds:
        '{count, plural, one {# event fee is to be refunded} other {# event fees are to be refunded}}',
    },
  },
} as const;
