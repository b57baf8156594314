export const en = {
  errors: {
    statementNoColumns:
      'No columns for the date, description and deposits were found. Upload the Excel or CSV statement as the bank gave it. Or pick its columns once, on the Bank Statement screen.',
    statementColumnsAlike: 'The columns "{first}" and "{second}" seem to hold the same thing. Delete one.',
    statementDateInvalid:
      'Line {line}: "{value}" is not a real date. Check the file and its columns, or download the statement again.',
    statementMonthFirst:
      'Line {line}: {value} has the month first. Upload the statement as the bank gave it, without saving it in Excel.',
    statementDatesSwapped:
      'Excel seems to have swapped days and months. Upload the statement as the bank gave it.',
    statementAmountInvalid:
      'Line {line}: "{value}" is not an amount such as 1,250.00. Check the file and its columns, or download the statement again.',
    statementRowUnclear:
      'Line {line} does not show how much came in or went out. Check the file and its columns, or download the statement again.',
    creditTooSmall: 'Only {amount} of this credit is left, which does not cover the claim.',
    statementNoHeadings:
      'No row of headings was found above the transactions. Download the statement again, or add such a row.',
    moneyColumnRequired: 'Choose either the column of money in, or the one column of money in and out',
    columnPickedTwice: 'This column is already chosen above',
    creditUsedUp:
      'The credit with this reference is already booked in full. Booking it again would count the money twice.',
    moreThanCredit: 'Only {amount} of this credit is left. Enter that much or less.',
    creditPending: 'The statement does not show this credit as complete. Upload a later statement.',
    creditTaken:
      'Nothing of this credit is left. It has been booked or claimed since the statement was read.',
    creditMaybeBooked:
      'This money may already be in the books ({receipt}). Tick this only if it is another payment.',
    cautionUnticked: 'Check this credit, and tick the box to book it',
  },
  statements: {
    open: 'Upload a bank statement',
    title: 'Bank Statement',
    lead: "Choose your bank's Excel or CSV statement. Only the credits that pay a claim, or that you book, are kept.",
    choose: 'Choose the statement',
    range: '{count, plural, one {# credit} other {# credits}} from {from} to {to}',
    noCredits: 'There are no credits in this file.',
    noClaims: 'No claim is waiting.',
    matched: 'Matched',
    unsettled: 'These need a look',
    verdicts: {
      matched: 'Matched',
      wrongAmount: 'Wrong amount: the credit is smaller than the claim',
      largerCredit: 'Wrong amount: the credit is larger than the claim',
      referenceReused: 'Reused reference: this credit already pays another claim',
      noCredit: 'No credit in this statement has the reference',
      onlyDebit: 'The reference is on a debit, not a credit',
      noReference: 'The claim has no reference',
      contested: 'Another account claims the same reference',
      reversed: 'Reversed: the bank took this money back',
      failed: 'Failed: this money did not arrive',
      pending: 'Pending: the statement does not show it as complete',
      unbalanced: 'The balance does not agree with this credit',
    },
    attach: 'Attach a credit',
    attachTo: 'Attach a credit to the claim of {name}',
    attachThis: 'Attach',
    noneLargeEnough: 'No unmatched credit covers this claim.',
    left: '{amount} of it is left',
    flagged: 'Approved, but the statement disagrees',
    notReceived: 'Failed, pending or reversed ({count, number})',
    remarks: {
      balanceGaps:
        'The balance does not add up at line {lines}. A row may be missing or misread, so download the whole statement again.',
      balanceAgrees: 'The balance adds up from row to row.',
      noBalance: 'There is no running balance to check the rows against.',
      strayReversals: 'Line {lines} reads as a reversal, but its credit was not found in this file.',
      ignoredColumns: 'Columns not used: {columns}',
      oneBalance: 'Only one row has a balance, so there is none before it to check it against.',
    },
    unknownLayout:
      'The columns of this file were not recognised. If it is not the bank’s statement, choose another file.',
    picker: {
      title: 'Pick the columns',
      lead: 'Say once what each column holds. It is remembered for every statement with these headings.',
      none: 'Not in this file',
      column: 'Column {number, number}',
      examples: 'For example: {examples}',
      save: 'Save and read the statement',
    },
    fields: {
      date: 'Date',
      narration: 'Description',
      credit: 'Money in',
      debit: 'Money out',
      amount: 'Or: money in and out in one column',
      side: 'Cr or Dr mark',
      reference: 'Reference or UTR',
      status: 'Status, such as Success or Failed',
      balance: 'Balance',
    },
    approve: {
      confirm: '{name} claimed {amount}. You confirm that the amount below has arrived.',
      amount: 'Amount that arrived, in rupees',
      short:
        'This is {difference} short of the claim. You accept the shortfall, and the receipt is for {amount}.',
      over: 'This is {difference} more than the claim. The receipt is for {amount}.',
      share: 'Enter only the share for this. The rest of the transfer has its own claim.',
      leftOut:
        '{count, plural, one {# payment was} other {# payments were}} left out, because the money arrived in a closed year. Approve each by itself with a later day, or reopen the year.',
      progress: 'Approving: {done, number} of {count, number}',
    },
    short: '{amount} arrived for it, which is {short} short.',
    closedYear: 'It arrived in {year}, which is closed. Give it a later day, or reopen the year.',
    unclaimed: {
      title: 'Nobody claimed these',
      sum: '{count, plural, =0 {All are booked.} one {# credit to book: {amount}} other {# credits to book: {amount}}}',
      search: 'Name, amount or reference',
      noneFound: 'No credit fits that search.',
      leftOut: 'Older credits that are not shown: {count, number}. Upload a shorter period to see them.',
      aside: 'Nothing to book ({count, number})',
      perhaps: 'Perhaps {names}',
      booked: 'Booked: receipt {receipts}',
    },
    cautions: {
      cash: 'Cash put into the bank. It was counted when it was collected, so it is not new income.',
      interest: "The bank's interest. It gets no receipt, and stays outside these books.",
      ownMoney:
        "The association's own money coming back, such as a deposit or a refund. It is not income here.",
      bookedBefore:
        'A credit of this day and amount was taken from a statement that worded it differently (receipt: {receipts}).',
      unbalanced: 'The balance does not agree with this credit, so it may be misread.',
    },
    reasons: {
      earlierCredit: 'Paid from this UPI ID or phone before',
      phone: 'Their phone number',
      name: 'The name fits',
      username: 'Their username is in the note',
      initial: 'Only a name and an initial fit',
      owes: 'Their family owes this amount',
    },
    lookalike: {
      receipt: '{name} already has a receipt for this amount ({receipt}), with no credit behind it.',
      claim: '{name} has claimed this amount, without this reference.',
      same: 'It is that payment',
      confirm: 'This credit is attached to the payment of {name}, and is not booked a second time.',
    },
    book: {
      open: 'Book',
      anyway: 'Book it anyway',
      title: 'Book this credit',
      suggested: 'It may be from',
      leftAfter: '{amount} of the credit will be left, to book for something or someone else.',
      tooMuch: 'This is {amount} more than the credit has left.',
      despite: 'I have checked: this was paid to the association, and is not yet in the books',
      submit: 'Make the receipt',
      done: 'Credit booked',
      rest: 'Book the other {amount}',
    },
    showMore: 'Show more',
    oneDay: '{count, plural, one {# credit} other {# credits}} on {from}',
    booked: '{count, plural, one {# is} other {# are}} already in the books.',
  },
  log: {
    statement: {
      read: 'A bank statement was read. Credits: {credits, number}. Newly matched: {matched, number}.',
      attached: "A credit of {amount} was attached by hand to {name}'s claim",
      detached: "The credit of {amount} ({reference}) was taken off {name}'s claim",
      reversed:
        "A bank statement shows that {name}'s payment of {amount} failed or was reversed (receipt {receipt})",
      columnsPicked: 'The columns of a bank statement were picked, with the money under "{heading}"',
      booked: '{amount} of a credit of {credit} on the bank statement was booked for {name}',
      bookedDespite:
        '{amount} of a credit of {credit} on the bank statement was booked for {name}, after a warning',
    },
  },
  mails: {
    paymentReversed: {
      subject: 'An approved payment failed or was reversed',
      text: 'A bank statement shows that the {amount} of receipt {receipt} failed or was reversed. Check with the bank, and cancel the entry if the money is not there.',
      action: 'See the payment',
    },
  },
} as const;
