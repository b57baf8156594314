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
        'Consent to the {part, select, booklet {booklet} bookletPhoto {photo in the booklet} stage {stage} other {photo on screen}} was given for profile {number} at “{title}”',
      tookBack:
        'Consent to the {part, select, booklet {booklet} bookletPhoto {photo in the booklet} stage {stage} other {photo on screen}} was taken back for profile {number} at “{title}”',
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
      bookletPhoto: 'Photo in booklet',
    },
    owedColumn: 'Fee owed (₹)',
    serialShort: 'Number',
    fees: 'Candidate {candidate} · each companion {companion}',
    bookletDay: 'Last day for the booklet: {date}. Registration stays open until the meet ends.',
    register: 'Register {name}',
    change: 'Change',
    withdraw: 'Withdraw from the meet',
    confirmWithdraw:
      '{name} gives up the seats, and leaves the booklet and the stage. Copies already printed cannot be taken back.',
    wouldWait:
      'Seats free: {free, number}. That is too few, so this registration joins the waiting list. Nothing is owed while it waits.',
    consent: {
      booklet: 'Print in this meet’s booklet',
      bookletHint: 'Anyone who has a copy can read these:',
      printed:
        'By this profile’s printing choices, phones, email and address are {contacts, select, true {printed} other {not printed}}.{answers, select, true { Answers to the community’s questions are printed.} other {}}',
      choosePrinted: 'Change the printing choices',
      stage: 'Call to the stage',
      stageHint:
        'Everyone in the hall, even a family you have blocked, hears and sees the number, name, age, height, education, work, town and gotra. Never contacts, income or birth time.',
      screenPhoto: 'Show the photo on the screen',
      screenPhotoHint:
        'Everyone in the hall sees the first photo, and could photograph it. It is shown only during the turn on stage.',
      always:
        'Each can be changed until the meet ends. Every candidate gets a badge with the number, first name and town. By that number, families at the meet can open the profile, under its usual privacy choices.',
    },
    own: {
      open: 'Registration is open',
      waiting:
        'Place {place, number} on the waiting list. Freed seats go to the first family that fits, and you will be told.',
      hidden:
        'While this profile is hidden, it is left out of the booklet and the stage. Its registration is kept.',
      numberLater: 'You will be told the serial number when the list is final.',
      late: 'The booklet had closed, so this entry goes in its supplement.',
      needsProfile:
        'A candidate needs an approved matrimony profile. Fill one in, and come back here once the committee has approved it.',
      makeProfile: 'Fill in a profile',
      none: 'No meet is planned just now. The next one will show on your home page.',
      notRegistered: 'Not registered',
    },
    hub: {
      none: 'At an introduction meet, approved profiles get a serial number, a place in the booklet and a turn on stage. Make one to open registration.',
      others: 'Other meets',
      notFrozen:
        'Nobody has a serial number yet. Freeze the list when the booklet closes: the booklet, the badges and the stage need the numbers.',
      freeze: 'Freeze the list',
      confirmFreeze:
        '{count, plural, one {# candidate gets a serial number} other {# candidates get serial numbers}} by name, women from 101 and men from 501, and their families are told. A number never changes. Whoever registers later goes on the end, in the supplement.',
      entries: '{count, number} registered. Search, register and export.',
      event: 'Seats, fees and the gate',
      eventText: 'The head count, volunteers’ links, and cancelling',
      asFamily: 'See it as a family does',
      invitation: 'Register your candidate here:',
    },
    form: {
      new: 'New meet',
      edit: 'Edit the meet',
      candidateFee: 'Fee for a candidate (₹)',
      companionFee: 'Fee for each companion (₹)',
      capacityHint: 'Candidates and companions together. Leave it empty for no limit.',
      bookletDay: 'Last day for the booklet',
      bookletDayHint: 'Whoever registers after it goes in the supplement.',
      opens: 'The meet shows on every member’s home page at once.',
      open: 'Open registration',
      capacity: 'Seats',
      editTells:
        'Registered families are told of a new time or place. A new fee applies only to new registrations.',
    },
    entries: {
      title: 'Entries',
      lead: 'To register a profile for a family, search for its name.',
      search: 'Number, name or badge code',
      none: 'Nobody has registered yet.',
      noMatch:
        'Nobody matches. Try a part of the name. A profile must be approved before it can be registered.',
      others: 'Approved, but not registered',
      export: 'Download all: {format}',
      without: {
        stage: 'Not on stage',
        screenPhoto: 'No photo on screen',
        booklet: 'Not in the booklet',
        bookletPhoto: 'No photo in booklet',
      },
    },
    desk: {
      title: 'Desk',
      count: '{arrived, number} of {total, number} arrived',
      arrive: 'Mark arrived',
      notFrozen: 'Nobody has a serial number yet. Go back and freeze the list.',
      owes: 'Owes {amount}',
      owesNote: '{amount} is owed. The family pays online, or the treasurer takes it under the name {name}.',
      claimed: 'The family says that it paid {amount}. The treasurer has yet to confirm it.',
      wordLead:
        'Read each choice to the family, and tick only what they agree to. This is logged, and the family is told.',
      profile: 'Open the profile',
      paid: '{amount} paid',
      undoArrival: 'Undo arrival',
    },
    fee: 'Fee: {amount}',
    pass: 'Pass for the gate',
    free: 'free',
    companionsHint: 'How many come with the candidate',
  },
} as const;
