export const en = {
  overview: {
    tiles: {
      yearEnd: {
        title: 'Year end',
        text: 'Totals, and papers for the auditor',
      },
    },
  },
  yearEnd: {
    lead: 'Money counts on the day it arrived, and a refund or correction on its own day.',
    netOf: 'Net collections in {year}',
    sums: {
      received: 'Received',
      corrections: 'Cancelled or bounced',
      refunds: 'Refunds',
      net: 'Net',
    },
    chart: 'Received each month',
    byPurpose: 'By purpose',
    byMethod: 'By way of paying',
    byMonth: 'By month',
    methods: {
      upi: 'UPI or bank transfer',
      cash: 'Cash',
      cheque: 'Cheque',
    },
    empty: 'Nothing is in the books for {year}. A payment counts here once it is approved or recorded.',
    export: 'Entries of {year} as {format}',
    isClosed: 'Closed',
    closed: '{name} closed this year on {date}.',
    open: 'This year is not closed, so its figures can still change.',
    running: 'This year can be closed after 31 March.',
    auditor: {
      title: 'For the auditor',
      workbook: 'Download the workbook',
      summary: 'Summary to print',
    },
    close: {
      action: 'Close {year}',
      confirm:
        'Once {year} is closed, nothing can be entered with a date in it. A later refund or correction counts in the year in which it is made.',
      waiting:
        '{count, plural, =0 {No claim from this year is waiting.} one {# claim from this year still waits. Decide it first, or it can only be booked in a later year.} other {# claims from this year still wait. Decide them first, or they can only be booked in a later year.}}',
      done: '{year} is closed',
    },
    reopen: {
      action: 'Reopen {year}',
      confirm:
        'The figures of {year} can then change, and may no longer match what the auditor has. The other admins are told, with your reason.',
      done: '{year} is open again',
    },
    sheets: {
      summary: 'Summary',
      entries: 'Entries',
    },
    series: {
      title: 'Receipt numbers',
      count: 'How many',
      range: 'All, from {first} to {last}',
      none: 'No number was used',
      states: {
        issued: 'Issued',
        cancelled: 'Cancelled',
        passedOver: 'Passed over for the paper book',
        missing: 'Missing',
      },
      cancelledOn: 'Cancelled on',
      skippedBy: 'Passed over by {name}',
      lost: 'Passed over from the command line, as after a backup is restored',
      unknown: 'The books have no record of this number',
      noEntries: 'Cancelled before entries were kept, so it is in no total',
      earlier: 'The money arrived in an earlier year, and counts there',
    },
    reconcile: {
      title: 'From receipts to money received',
      series: 'This year’s receipts, with those cancelled',
      unentered: 'Less: cancelled before entries were kept',
      earlier: 'Less: for money that arrived in an earlier year',
      later: 'Add: arrived this year, with a later year’s receipt',
      received: 'Received in the year',
    },
    paper: {
      title: 'Collections in {year}',
      period: 'From {first} to {last}',
      printedOn: 'Made on {date}',
      scope:
        'This shows money that came in, and not what was spent. The workbook lists every entry and every receipt number.',
      sign: 'Signature and date',
      signers: {
        treasurer: 'Treasurer',
        president: 'President or secretary',
        auditor: 'Auditor',
      },
    },
    year: 'Financial year',
    all: 'Whole year',
    waivers: '{count, plural, one {# fee was} other {# fees were}} waived.',
    noFund: 'Not for a named fund',
  },
  log: {
    yearEnd: {
      workbook: 'The auditor’s workbook for {year} was downloaded',
      summary: 'The summary of {year} was downloaded',
    },
  },
} as const;
