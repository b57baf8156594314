export const en = {
  organising: {
    count: {
      title: 'Head count',
      coming: '{count, plural, one {person is coming} other {people are coming}}',
      share: 'Send to the caterer',
      words:
        '{title}\n{when}\n{venue}\n\nAdults: {adults, number}\nChildren: {children, number}\nGuests: {guests, number}\nTotal: {total, number}\n\nAs of {now}\n{association}',
      families: 'Families',
      waitingHeads:
        '{count, plural, one {# more person waits for a seat.} other {# more people wait for seats.}}',
    },
    total: 'Total',
    arrived: 'Arrived',
    code: 'Pass code',
    unpaid: 'To pay',
    claimed: 'Being checked',
    paid: 'Paid',
    filters: {
      going: 'Coming',
      waiting: 'Waiting',
      notComing: 'Not coming',
      notAnswered: 'Not answered',
      unpaid: 'Not paid',
    },
    list: {
      title: 'Replies',
      open: 'See the replies',
      all: 'All replies',
      search: 'Anyone’s name',
      empty: 'Nobody has replied yet.',
      noMatch: 'Nobody matches. Try another name, or all replies.',
      hint: 'To reply for a family, search for anyone in it.',
      with: 'With {names}',
      owes: '{amount} to pay',
      claims: '{amount} being checked',
      arrived: '{count, number} arrived',
      print: 'Print the list',
    },
    reply: {
      add: 'Reply',
      change: 'Change the reply',
      title: 'Reply for {name}',
      save: 'Save the reply',
      saved: {
        going: '{name}: coming',
        waiting: '{name}: on the waiting list, since there are too few seats',
        notComing: '{name}: not coming',
      },
    },
    release: {
      action: 'Release the seats',
      confirm:
        '{name} has not paid {amount}. Their reply becomes “not coming”, they are told, and the seats go to those who wait.',
      done: 'The seats were released',
    },
    remind: {
      title: 'Remind on WhatsApp',
      lead: 'One message to each family that is coming. The site also reminds those with a log-in, the day before.',
    },
    pdf: {
      summary:
        '{replies, plural, one {# reply} other {# replies}}, {heads, plural, one {# person} other {# people}}. Printed {now}: later replies and payments are not here.',
      page: 'Page {page, number} of {pages, number}',
    },
  },
  errors: {
    seatsHeld: 'These seats cannot be released: the family has paid, says that it has, or has arrived.',
    nobodyComing: 'Nobody is coming yet, so there is no list to print.',
    nothingToRemindOf: 'This event is cancelled or over, so there is nothing to remind anyone of.',
    replyChangedMeanwhile:
      'This family’s reply changed while you were typing. Close this, and look at it again.',
  },
  log: {
    organising: {
      exported: 'The replies to {title} were downloaded as a spreadsheet ({count, number})',
      printed: 'The list of those coming to {title} was downloaded to print ({count, number})',
      released: '{name}’s seats at {title} were released, since {amount} was not paid',
      whatsAppOpened: 'WhatsApp was opened with a reminder of {title}',
      replied:
        'The committee replied to {title} for {name}: {status, select, going {{count, number} coming} waiting {{count, number} waiting} other {not coming}}',
    },
  },
  mails: {
    eventReminder: {
      subject: 'Reminder: {title}',
      text: 'We look forward to seeing you at {title}: {when}, {venue}. Please bring your pass.',
      action: 'See the event',
    },
    seatsReleased: {
      subject: 'Your seats at {title} were released',
      text: 'We did not receive the fee of {amount} for {title}, so your seats were released. If you have paid, or still wish to come, please tell the committee.',
      action: 'See the event',
    },
    repliedForYou: {
      subject: 'Your reply to {title}',
      text: 'The committee has noted your family’s reply to {title}: {status, select, going {{count, number} coming} waiting {{count, number} on the waiting list} other {not coming}}.',
      action: 'See the event',
    },
    registrationReminder: {
      subject: 'Reminder: {title}',
      text: 'You are registered for {title}: {when}, {venue}. Please bring your pass.',
      action: 'See your registration',
    },
  },
  labels: {
    broadcasts: {
      eventReminders: 'Reminders of events',
    },
  },
} as const;
