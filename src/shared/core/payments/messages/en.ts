export const en = {
  errors: {
    paymentDecided: 'This payment has already been decided.',
    amountInvalid: 'Enter an amount in rupees, up to 1,00,000',
    dayNotPast: 'Enter today or an earlier day',
    dayTooOld: 'This is before 2000. Check the year.',
    refundTooLarge: 'A refund cannot be more than the {amount} that is left of the payment',
    refundTooEarly: 'This cannot be earlier than the day on which the money arrived',
    creditReversed:
      'A bank statement shows that this transfer failed or was reversed, so the money is not in the account.',
    referenceOrNoteRequired: 'Enter the UPI reference, or write a note about how you paid',
    claimMatched:
      "The bank statement shows a credit for {name}'s claim, so nothing was recorded. Approve or reject that claim under Payments.",
    claimWaits: 'A payment for this already waits for the committee.',
    sumInvalid: 'Enter an amount in rupees, such as 501 or 501.50, up to 1,00,00,000',
    nothingChosen: 'Choose what the payment is for',
    tooManyChosen: 'Choose up to 30 things at a time',
    amountChanged: 'The amount is now {amount}. Please look at it again.',
    amountNotOwed: '{owed} is owed, and you entered {amount}. Tick this to accept it, or change the amount.',
    yearClosed: 'The year {year} is closed. Enter a later day, or reopen the year first.',
    refundAlreadyCorrected: 'This refund has already been corrected or cancelled.',
    refundUnchanged: 'That is the amount already recorded',
    panInvalid: 'A PAN has 5 letters, 4 digits and a letter, such as ABCDE1234F',
    serialUsed: 'Receipts have already reached {number}. Enter that number or a higher one.',
    serialInvalid: 'Enter a whole number, up to 99,999',
    yearNotEnded: '{year} has not ended yet. It can be closed after 31 March.',
  },
  payments: {
    methods: {
      upi: 'UPI',
      cash: 'Cash',
      cheque: 'Cheque',
      waiver: 'Waiver',
      free: 'No fee',
      transfer: 'Bank transfer',
    },
    receipts: {
      title: 'Payments and receipts',
      number: 'Receipt',
      download: 'Receipt {number}',
    },
    record: {
      method: 'Payment method',
      receivedOn: 'Received on',
      takenBy: 'Taken by',
    },
    refund: {
      action: 'Refund',
      confirm: 'You record that money was paid back to {name}. The receipt remains valid.',
      amount: 'Refund in rupees',
      on: 'Refunded on',
      shown: '{amount} refunded',
      done: 'Refund recorded',
    },
    cancel: {
      action: 'Cancel entry',
      confirm:
        'The payment of {amount} from {name} was a mistake. Its receipt keeps its number and is marked as cancelled. An entry dated today takes the amount out of the books.',
      done: 'Payment cancelled',
    },
    pay: {
      amount: 'Amount',
      note: 'Note',
    },
    table: {
      none: 'No payments yet.',
      title: 'Payments',
      search: 'Name, reference or receipt',
      empty: 'A payment appears here when someone says that they have paid, or you record one.',
      payer: 'Name',
      claimedAt: 'Entered on',
      reused: 'Also claimed by {names}',
      partOfTransfer: 'Part of one transfer of {amount}',
      status: {
        underReview: 'Under review',
        approved: 'Approved',
        rejected: 'Rejected',
        refunded: 'Refunded',
        cancelled: 'Cancelled',
        reversed: 'Approved, but reversed',
      },
      reference: 'Reference',
      takenBy: 'Taken by {name}',
      credit: 'Credit of {amount} on {date}',
      approve: 'Approve',
      reject: 'Reject',
      rejectConfirm:
        '{name} will be told that their payment of {amount} could not be confirmed, and can claim again.',
      approved: 'Payment approved',
      rejected: 'Payment rejected',
      claimedAs: 'The member typed {reference}',
      finding: 'On the statement: {amount} on {date}',
      short: '{amount} short of what was owed',
      own: 'Handled by the payer: their own payment',
      despite: 'I have checked with the bank, and the money is in the account',
      reversed:
        'A bank statement shows that {count, plural, one {# approved payment failed or was} other {# approved payments failed or were}} reversed. Check with the bank, and cancel the entry if the money is not there.',
      showReversed: 'Show them',
      purpose: 'Purpose',
      open: 'See its entries',
      reason: 'Reason: {reason}',
      member: 'Open the member’s page',
    },
    matched: {
      approveAll: 'Approve {count, number} matched',
      approved: '{count, plural, one {# payment} other {# payments}} approved',
      notApproved:
        '{count, plural, one {# payment was} other {# payments were}} skipped. Someone else decided first, or something changed after this page was opened.',
    },
    share: {
      receipt: 'We have received {amount} with thanks. {towards}. Receipt {number}:',
      send: 'Send the receipt by WhatsApp',
    },
    bounce: {
      action: 'Cheque bounced',
      confirm:
        'The bank returned the cheque of {amount} from {name}. Its receipt is marked as cancelled, and what it paid for is owed again.',
      on: 'Returned on',
      done: 'Bounced cheque recorded',
    },
    correct: {
      action: 'Correct',
      confirm:
        'An entry dated today undoes this refund of {amount}, and the right amount takes its place. Enter 0 if nothing was paid back.',
      amount: 'The right refund, in rupees',
      done: 'Refund corrected',
    },
    entries: {
      title: 'In the books',
      none: 'Nothing is in the books for this payment.',
      kinds: {
        receipt: 'Received',
        refund: 'Refund',
        refundUndone: 'Refund undone',
        cancellation: 'Cancelled',
        bounce: 'Cheque bounced',
      },
      kind: 'Entry',
      fund: 'Fund',
      madeBy: 'Entered by',
    },
    series: {
      action: 'Receipt numbers',
      confirm:
        'The next receipt is {next}. To go on from a paper book, enter the last number that it reached this year. Numbers that are passed over cannot be used later.',
      last: 'Last number in the paper book',
      done: 'The next receipt is {next}',
    },
    settings: {
      title: 'Receipts',
      summary: 'Registration number and PAN',
      hint: 'New receipts carry these two, and the association’s address.',
    },
  },
  log: {
    payment: {
      claimed: '{name} claimed a payment of {amount}',
      waived: "{name}'s fee was waived: {reason}",
      refunded: '{amount} was refunded to {name}: {reason}',
      cancelled: "{name}'s payment of {amount} was cancelled: {reason}",
      approved: "{name}'s payment of {amount} was approved",
      rejected: "{name}'s payment of {amount} was rejected: {reason}",
      received:
        '{amount} was received from {name} by {method, select, cash {cash} cheque {cheque} transfer {bank transfer} other {UPI}}. Receipt {receipt}.',
      receivedShort:
        '{amount} was received from {name} by {method, select, cash {cash} cheque {cheque} transfer {bank transfer} other {UPI}}. Receipt {receipt}. It was accepted though {short} short of the fee.',
      receiptRefunded:
        '{amount} was refunded to {name}, who paid by {method, select, cash {cash} cheque {cheque} transfer {bank transfer} other {UPI}} (receipt {receipt}): {reason}',
      receiptCancelled:
        "{name}'s payment of {amount} by {method, select, cash {cash} cheque {cheque} transfer {bank transfer} other {UPI}} was cancelled (receipt {receipt}): {reason}",
      waiverCancelled: "The waiver of {name}'s fee was cancelled: {reason}",
      replaced: "Another way of paying took the place of {name}'s claim with the reference {reference}",
      unproven: "{name}'s claim was approved by hand, though the bank statement does not prove it",
      own: '{name} {act, select, approved {approved} waived {waived} rejected {rejected} refunded {refunded} cancelled {cancelled} other {attached a credit to}} their own payment',
      refundCorrected: 'A refund to {name} was corrected to {amount} (receipt {receipt}): {reason}',
      bounced: 'The cheque of {amount} from {name} bounced (receipt {receipt}): {reason}',
      numbersSkipped: 'Receipt numbers {first} to {last} were passed over',
      yearClosed: 'The year {year} was closed',
      yearReopened: 'The year {year} was reopened: {reason}',
      yearExported: 'The entries of {year} were exported as {format}',
    },
  },
  mails: {
    paymentWaiting: {
      subject: '{name} has sent a payment',
      text: "{name} says that they have sent {amount}. Please check it against the bank's statement.",
      action: 'Review the payment',
    },
    paymentRefunded: {
      subject: 'A refund was recorded',
      text: 'The committee has paid {amount} back to you. The reason: {reason}',
      action: 'See my payments',
    },
    paymentCancelled: {
      subject: 'A payment was cancelled',
      text: 'The committee has cancelled its record of your payment of {amount}. The reason: {reason}',
      action: 'See my payments',
    },
    ownPaymentHandled: {
      subject:
        '{name} {act, select, approved {approved} waived {waived} rejected {rejected} refunded {refunded} cancelled {cancelled} other {attached a credit to}} their own payment',
      text: '{name} {act, select, approved {approved} waived {waived} rejected {rejected} refunded {refunded} cancelled {cancelled} other {attached a credit to}} their own payment. It is marked under Payments.',
      action: 'See the payment',
    },
    paymentReceived: {
      subject: 'Your payment was received',
      text: 'We have received {amount} with thanks. {towards}. Your receipt is {receipt}.',
      action: 'See my receipts',
    },
    paymentWaived: {
      subject: 'You need not pay',
      text: 'The committee has waived this: {towards}. The reason: {reason}',
      action: 'See my payments',
    },
    paymentNotFound: {
      subject: 'We could not confirm your payment',
      text: 'The committee could not confirm your payment of {amount}. {towards}. The reason: {reason}',
      action: 'See my payments',
    },
    refundCorrected: {
      subject: 'A refund was corrected',
      text: 'The committee has corrected its record of a refund to you. The right amount is {amount}. The reason: {reason}',
      action: 'See my payments',
    },
    chequeBounced: {
      subject: 'The bank returned your cheque',
      text: 'The bank returned your cheque of {amount}, so receipt {receipt} is cancelled. The reason: {reason}',
      action: 'See my payments',
    },
    yearReopened: {
      subject: '{admin} reopened the books of {year}',
      text: '{admin} reopened {year}, so its figures can change until it is closed again. The reason: {reason}',
      action: 'See the year',
    },
    claimReplaced: {
      subject: 'This has been settled another way',
      text: '{towards}. The committee has settled this another way, so it will not check the {amount} that you told it of. If you sent that money as well, please call the committee.',
      action: 'See my payments',
    },
  },
  pdf: {
    amount: {
      upTo99:
        'Zero,One,Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Eleven,Twelve,Thirteen,Fourteen,Fifteen,Sixteen,Seventeen,Eighteen,Nineteen,Twenty,Twenty-One,Twenty-Two,Twenty-Three,Twenty-Four,Twenty-Five,Twenty-Six,Twenty-Seven,Twenty-Eight,Twenty-Nine,Thirty,Thirty-One,Thirty-Two,Thirty-Three,Thirty-Four,Thirty-Five,Thirty-Six,Thirty-Seven,Thirty-Eight,Thirty-Nine,Forty,Forty-One,Forty-Two,Forty-Three,Forty-Four,Forty-Five,Forty-Six,Forty-Seven,Forty-Eight,Forty-Nine,Fifty,Fifty-One,Fifty-Two,Fifty-Three,Fifty-Four,Fifty-Five,Fifty-Six,Fifty-Seven,Fifty-Eight,Fifty-Nine,Sixty,Sixty-One,Sixty-Two,Sixty-Three,Sixty-Four,Sixty-Five,Sixty-Six,Sixty-Seven,Sixty-Eight,Sixty-Nine,Seventy,Seventy-One,Seventy-Two,Seventy-Three,Seventy-Four,Seventy-Five,Seventy-Six,Seventy-Seven,Seventy-Eight,Seventy-Nine,Eighty,Eighty-One,Eighty-Two,Eighty-Three,Eighty-Four,Eighty-Five,Eighty-Six,Eighty-Seven,Eighty-Eight,Eighty-Nine,Ninety,Ninety-One,Ninety-Two,Ninety-Three,Ninety-Four,Ninety-Five,Ninety-Six,Ninety-Seven,Ninety-Eight,Ninety-Nine',
      hundreds:
        'One Hundred,Two Hundred,Three Hundred,Four Hundred,Five Hundred,Six Hundred,Seven Hundred,Eight Hundred,Nine Hundred',
      thousand: '{count} Thousand',
      lakh: '{count} Lakh',
      crore: '{count} Crore',
      rupees: 'Rupees {rupees} Only',
      rupeesAndPaise: 'Rupees {rupees} and {paise} Paise Only',
    },
    receipt: {
      title: 'Receipt No. {number}',
      issuedOn: 'Date',
      payer: 'Received from',
      towards: 'Towards',
      method: 'Paid by',
      methods: {
        upi: 'UPI',
        cash: 'Cash',
        cheque: 'Cheque',
        transfer: 'Bank transfer',
      },
      reference: 'Reference',
      receivedOn: 'Received on',
      takenBy: 'Taken by',
      unsigned: 'This is a computer-generated receipt and needs no signature.',
      cancelled: 'Cancelled',
      cancelledOn: 'Cancelled on {date}. Reason: {reason}',
      registration: 'Reg. No. {number}',
      pan: 'PAN {pan}',
    },
  },
  overview: {
    tiles: {
      payments: {
        title: 'Payments',
        text: '{count, plural, one {# approved payment} other {# approved payments}}',
      },
    },
    waits: {
      payments: '{count, plural, one {# payment needs checking} other {# payments need checking}}',
      reversed:
        '{count, plural, one {The bank took back # approved payment} other {The bank took back # approved payments}}',
    },
  },
  labels: {
    settings: {
      registrationNumber: 'Registration number, for receipts',
      pan: 'The association’s PAN, for receipts',
    },
  },
} as const;
