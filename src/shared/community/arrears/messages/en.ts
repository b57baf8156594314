export const en = {
  errors: {
    cutOffInFuture: 'Choose today or an earlier day. Who will have paid by a later day is not known yet.',
    noVoters: 'Nobody could vote on that day, so there is no list to make.',
    voterListInMaking: 'A list is being made. Wait for it, or stop it.',
    remindersNeedDues:
      'Dues are switched off, so nobody is reminded. An admin can switch them on under Info.',
  },
  arrears: {
    title: 'Arrears',
    lead: 'Only the treasurer and the admins see this list.',
    searchFor: 'Name, phone or member number',
    class: 'Class',
    allClasses: 'All classes',
    allAreas: 'All areas',
    years: 'Years',
    owed: 'Owed (₹)',
    total: '{count, plural, one {# member owes} other {# members owe}} {amount}',
    empty: 'Nobody owes dues.',
    noMatch: 'Nobody who owes was found. Try a shorter search, or another class or area.',
    claimed: 'Says it is paid',
    lastReminded: 'Last reminded',
    mailedOn: 'Reminded on {date}',
    whatsAppOn: 'WhatsApp opened on {date}',
    xlsx: 'Download for Excel',
    csv: 'Download as CSV',
    remind: {
      title: 'Send reminders',
      lead: 'Each family gets one message, with what it owes.',
      byMailTitle: 'By email and on the home page',
      byWhatsAppTitle: 'By WhatsApp',
      noSmtp: 'This site is not set up to send email, so no email will go.',
      byMail: '{count, plural, one {# family gets} other {# families get}} an email.',
      onHomeOnly:
        '{count, plural, one {# family gets} other {# families get}} no email, and will see it on logging in.',
      unreached:
        '{count, plural, one {# family gets} other {# families get}} no email and cannot log in. Use WhatsApp, or call.',
      claimed:
        '{count, plural, one {# family says it has paid, and is} other {# families say they have paid, and are}} left out.',
      reminded:
        '{count, plural, one {# family was} other {# families were}} reminded in the last {days, number} days, and will not get another yet.',
      send: 'Remind {count, plural, one {# family} other {# families}}',
      confirm:
        '{count, plural, one {# family} other {# families}} will be asked to pay. Book any cash and bank statement first, so that nobody who has paid is asked.',
      withoutPhone:
        '{count, plural, one {# family has} other {# families have}} no phone number in the register.',
    },
    about: 'Who owes, and reminders',
  },
  voters: {
    title: 'Voters’ list',
    lead: 'Adults of a voting class whose dues had arrived by the cut-off date.',
    cutOff: 'Cut-off date',
    changeDate: 'Choose another date',
    show: 'Show the list',
    count: '{count, plural, one {# voter} other {# voters}} as of {date}',
    named: 'Voters as of {date}',
    empty: 'Nobody could vote on that day. The treasurer chooses which classes vote, under Dues.',
    waitingClaims:
      '{count, plural, one {# payment still waits} other {# payments still wait}} to be checked, and could change this list.',
    oneVote: 'A family membership has one vote, which is its head’s.',
    forHousehold: '{name} (for the family)',
    serial: 'No.',
    signature: 'Signature',
    page: 'Page {page, number} of {pages, number}',
    madeOn: 'Made on {date}.',
    make: 'Make the PDF',
    pdf: {
      making: 'The pages are being set. You can leave this page meanwhile.',
      ready:
        '{total, plural, one {# voter} other {# voters}}. It is deleted on {date}, or sooner if the list changes.',
      failed: 'This list could not be finished. Please make it again.',
      download: 'Download PDF',
      stop: 'Stop',
      remove: 'Delete',
    },
    about: 'Who may vote, as of a date',
  },
  mails: {
    duesReminder: {
      subject: 'A reminder about your dues',
      text: 'Our books show {amount} of membership dues still to come from your family, for {years}. You can pay on the site, or give it to the treasurer. If you have already paid, please tell us.',
      action: 'See and pay',
    },
  },
  log: {
    arrears: {
      exported: 'The arrears of {count, plural, one {# member} other {# members}} were downloaded',
      reminded: '{count, plural, one {# family was} other {# families were}} reminded of their dues',
      whatsAppOpened: 'WhatsApp was opened to remind a family of its dues',
    },
    voters: {
      exported:
        'A spreadsheet of {count, plural, one {# voter} other {# voters}} as of {asOf} was downloaded',
      made: 'A list of {count, plural, one {# voter} other {# voters}} as of {asOf} was made',
      downloaded: 'A list of {count, plural, one {# voter} other {# voters}} was downloaded',
      deleted: 'A voters’ list was deleted',
      withdrawn: 'A voters’ list was deleted, because something in it has changed',
    },
  },
} as const;
