export const en = {
  errors: {
    noSeatInHall:
      'This page is for families who have a seat at the meet. Register on the meet’s page, or ask at the desk.',
    hallNumberInvalid: 'Type the number on the badge or the screen, such as 104',
  },
  hall: {
    title: 'In the hall',
    link: {
      follow: 'Follow the stage',
      find: 'Find a candidate by number',
      line: 'Shortlist or send an interest in one tap.',
    },
    onStage: 'On stage now',
    toMeet: 'Open the meet’s page',
    next: 'Next',
    recent: 'Just before',
    stageEmpty: 'Nobody is on stage now. This page changes by itself.',
    behind: 'No connection, so the stage may have moved on. Check the number.',
    notShown: 'No profile to show you',
    typeNumber: 'Type a number',
    find: 'Find',
    found: 'Number',
    shortlisted: 'Shortlisted',
    sent: 'Interest sent to {name}',
    shares:
      'An interest goes at once, for {name}. They then see your photos, and your phone and address if they accept.',
    lookFor: 'Look for {name} instead',
    own: '{name}’s own number',
  },
} as const;
