export const en = {
  labels: {
    settings: {
      hasEvents: 'Events',
    },
    event: {
      title: 'Name of the event',
      text: 'Details',
      startsAt: 'Starts',
      endsAt: 'Ends',
      venue: 'Place',
      capacity: 'Seats',
      repliesCloseAt: 'Replies close',
      isPublic: 'Show to visitors too',
      adultFeePaise: 'Fee for an adult (₹)',
      childFeePaise: 'Fee for a child (₹)',
      guestFeePaise: 'Fee for a guest (₹)',
    },
  },
  errors: {
    eventTitleRequired: 'Enter the name of the event',
    eventVenueRequired: 'Enter the place',
    eventStartUnreadable: 'Enter a real date and time for the start',
    eventEndUnreadable: 'Enter a real date and time for the end',
    eventCloseUnreadable: 'Enter a real date and time for replies to close, or leave it empty',
    eventInPast: 'This start is in the past. Check the date and the year.',
    eventEndsBeforeStart: 'The event must end after it starts',
    eventClosesAfterEnd: 'Replies cannot close after the event has ended',
    eventClosesInPast: 'This time has passed, so nobody could reply',
    eventCapacityInvalid: 'Enter a whole number from 1 to 1,00,000, or leave it empty for no limit',
    eventFeeInvalid: 'Enter an amount up to ₹1,00,000, or leave it empty if it is free',
    headsInvalid: 'Enter a whole number from 0 to 50',
    eventIsCancelled: 'This event has been cancelled.',
    eventIsOver: 'This event is over.',
    eventRepliesClosed: 'Replies have closed. Ask the committee if more of you would like to come.',
    eventRepliesElsewhere: 'This event has its own registration. Open its page to register.',
    eventReplyNeedsAdult: 'An adult in your family must give the reply.',
    eventReplyChanged:
      'Someone has just changed your family’s reply. Look at it, and send yours again if it is still right.',
    eventSeatsShort:
      '{free, plural, =0 {The event is full} one {Only # more seat is free} other {Only # more seats are free}}. You keep the {held, number} that you had.',
  },
  log: {
    event: {
      created: 'The event “{title}” was published',
      edited: 'The event “{title}” was changed: {fields}',
      cancelled: 'The event “{title}” was cancelled: {reason}',
    },
  },
  mails: {
    eventChanged: {
      subject: 'New time or place: {title}',
      text: '“{title}” is now on {when}, at {venue}. Your reply stands. Please change it if you need to.',
      action: 'Open the event',
    },
    eventCancelled: {
      subject: 'Cancelled: {title}',
      text: '“{title}” ({when}) has been cancelled. The reason: {reason}',
      action: 'Open the event',
    },
    eventSeated: {
      subject: 'You have seats: {title}',
      text: 'Seats came free at “{title}”, and they are yours. If you can no longer come, please change your reply so that another family can.',
      action: 'Open the event',
    },
  },
} as const;
