export const en = {
  errors: {
    companionsInvalid: 'Enter a whole number from 0 to 10',
    bookletClosesAfterMeet: 'The booklet cannot close after the day of the meet',
    bookletClosesInPast: 'This day has passed, so nobody would be in time for the booklet',
    meetProfileNotYours:
      'This profile is not on your account, or has not been sent for approval. Nothing was changed.',
    meetNeedsOpenProfile: 'Only an approved profile that is not paused or closed can be registered.',
    meetCannotArrive:
      '{state, select, waiting {This candidate is still waiting for seats. Add seats to the meet first.} hidden {This profile is hidden. It must be shown again first.} other {This candidate withdrew. Register them again first.}}',
  },
  log: {
    meet: {
      bookletDay:
        '{day, select, none {The booklet of “{title}” now has no closing day} other {The booklet of “{title}” now closes on {day}}}',
      frozen: 'The list of “{title}” was frozen. Serial numbers given: {count, number}',
      registered: 'Profile {number} of {name} was registered for “{title}”. Companions: {count, number}',
      companions: 'The companions of profile {number} at “{title}” were changed to {count, number}',
      agreed:
        'Consent to the {part, select, booklet {booklet} stage {stage} other {photo on screen}} was given for profile {number} at “{title}”',
      tookBack:
        'Consent to the {part, select, booklet {booklet} stage {stage} other {photo on screen}} was taken back for profile {number} at “{title}”',
      word: 'The entry of profile {number} at “{title}” was saved on the word of {givenBy}',
      withdrawn: 'Profile {number} of {name} was withdrawn from “{title}”',
      arrived: 'Profile {number} was marked as arrived at “{title}”',
      arrivalUndone: 'The arrival of profile {number} at “{title}” was undone',
      exported: 'The entries of “{title}” were downloaded',
    },
  },
  mails: {
    meetNumbered: {
      subject: 'Your serial number at {title}',
      text: '{candidate} is number {serial} at “{title}”. Say this number at the desk.',
      action: 'Open the meet',
    },
    meetWordRecorded: {
      subject: 'Your registration for {title}',
      text: '{convenor} saved the registration of {candidate} for “{title}”, on the word of {givenBy}. Please check what is agreed for the booklet, the stage and the screen. If nobody said so, change it and tell the committee.',
      action: 'Check the registration',
    },
    meetWithdrawn: {
      subject: 'Withdrawn from {title}',
      text: '{convenor} withdrew {candidate} from “{title}”. If you did not ask for this, please tell the committee.',
      action: 'Open the meet',
    },
  },
  overview: {
    tiles: {
      meet: {
        title: 'Introduction meet',
        text: 'Entries, the desk and the stage',
      },
    },
    waits: {
      meetsToFreeze: '{count, plural, one {# meet needs} other {# meets need}} serial numbers',
    },
  },
  meet: {
    yes: 'Yes',
    no: 'No',
    serial: 'Serial number',
    town: 'Town',
    family: 'Family',
    companions: 'Companions',
    genders: {
      Female: 'Women',
      Male: 'Men',
    },
    states: {
      registered: 'Registered',
      waiting: 'Waiting for seats',
      hidden: 'Profile hidden',
      withdrawn: 'Withdrawn',
    },
    filters: {
      arrived: 'Arrived',
      notArrived: 'Not yet arrived',
      late: 'Supplement',
      booklet: 'Booklet',
      stage: 'Stage',
      screenPhoto: 'Photo on screen',
    },
  },
} as const;
