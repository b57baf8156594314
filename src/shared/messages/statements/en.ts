export const en = {
  errors: {
    statementNoColumns:
      'No columns for the date, description and deposits were found. Upload the Excel or CSV statement as the bank gave it.',
    statementColumnsAlike: 'The columns "{first}" and "{second}" seem to hold the same thing. Delete one.',
    statementDateInvalid: 'Line {line}: "{value}" is not a real date. Download the statement again.',
    statementMonthFirst:
      'Line {line}: {value} has the month first. Upload the statement as the bank gave it, without saving it in Excel.',
    statementDatesSwapped:
      'Excel seems to have swapped days and months. Upload the statement as the bank gave it.',
    statementAmountInvalid:
      'Line {line}: "{value}" is not an amount such as 1,250.00. Download the statement again.',
    statementRowUnclear:
      'Line {line} does not show how much came in or went out. Download the statement again.',
    creditTooSmall: 'Only {amount} of this credit is left, which does not cover the claim.',
  },
  statements: {
    open: 'Upload a bank statement',
    title: 'Bank Statement',
    lead: 'Download the statement from your bank as Excel or CSV, and choose it here. Only the credits that pay a claim are kept.',
    choose: 'Choose the statement',
    range: '{count, plural, one {# credit} other {# credits}} from {from} to {to}',
    noCredits: 'There are no credits in this file.',
    noClaims: 'No claim is waiting.',
    matched: 'Matched',
    approveAll: 'Approve {count, number} matched',
    approved: '{count, plural, one {# payment} other {# payments}} approved',
    unsettled: 'These need a look',
    verdicts: {
      matched: 'Matched',
      wrongAmount: 'Wrong amount: the credit is smaller than the claim',
      largerCredit: 'Wrong amount: the credit is larger than the claim',
      referenceReused: 'Reused reference: this credit already pays another claim',
      noCredit: 'No credit in this statement has the reference',
      onlyDebit: 'The reference is on a debit, not a credit',
      noReference: 'The claim has no reference',
    },
    attach: 'Attach a credit',
    attachTo: 'Attach a credit to the claim of {name}',
    attachThis: 'Attach',
    noneLargeEnough: 'No unmatched credit covers this claim.',
    unmatched: 'Unmatched credits ({count, number})',
    left: '{amount} of it is left',
  },
  log: {
    statement: {
      read: 'A bank statement was read. Credits: {credits, number}. Newly matched: {matched, number}.',
      attached: "A credit of {amount} was attached by hand to {name}'s claim",
    },
  },
} as const;
