export const en = {
  errors: {
    interestExists: 'An interest has already been sent between your two families.',
    interestRefused:
      'This family has declined, so you cannot write to them again. They can still write to you.',
    interestLapsed:
      'This interest has expired, as there was no answer for 30 days. Either family can send a new one.',
    interestChanged: 'This interest has already been answered, withdrawn or ended.',
    weeklyCapReached:
      'A profile can send {limit, plural, one {# interest} other {# interests}} in seven days. Please try again in a few days.',
    notTakingInterests: 'This family cannot take new interests at present. Please try again later.',
    weeklyCapInvalid: 'Enter a whole number from 1 to 500',
  },
  interests: {
    title: 'Interests',
    lists: {
      received: 'Received',
      sent: 'Sent',
      accepted: 'Accepted',
    },
    tab: '{list} ({count, number})',
    empty: {
      received: 'When a family sends you an interest, it appears here.',
      sent: 'Open a profile that you like, and press Send Interest.',
      accepted: 'Once an interest is accepted, by you or by them, the family appears here.',
    },
    onBehalf: 'For {name}',
    left: 'You can send {count, number} more this week.',
    status: {
      pending: '{direction, select, sent {Waiting for their answer} other {Waiting for your answer}}',
      accepted: 'Interest accepted',
      declined: '{direction, select, sent {They have declined} other {You have declined}}',
      withdrawn: 'Interest withdrawn',
      ended: 'Interest ended',
      lapsed: 'No answer came in time',
    },
    lapsesOn: 'Open until {date}',
    sentOn: 'Sent on {date}',
    send: 'Send Interest',
    sendTo: 'Send an interest to {name}',
    acceptFrom: 'Accept the interest from {name}',
    note: 'A short note',
    noteHint: 'Up to 300 characters. They can read it before they answer.',
    shares: {
      title: 'What will be shared',
      photosNow: 'They will see your photos from now on.',
      contactsIfAccepted: 'If they accept, they will see your phone numbers and email.',
      contactsNow: 'They will see your phone numbers and email at once.',
      addresses:
        "They also see your address, your father's address and where you work, unless you hide them.",
      alreadyOpen: 'Your contact details are open to all approved families, so they can already see them.',
      keep: 'Hide my address',
      share: 'Show my address',
      kept: 'Your address is hidden from this family',
      shared: 'This family can see your address',
    },
    actions: {
      accept: 'Accept',
      decline: 'Decline politely',
      withdraw: 'Withdraw',
      end: 'End',
    },
    confirm: {
      decline:
        'The family of {name} will be thanked, and told that you are not taking it further. They cannot ask again, but you can write to them.',
      withdraw: 'Your interest in {name} will be taken back. It still counts towards the weekly limit.',
      end: 'The family of {name} will be told politely. Whatever you show only to accepted families will be hidden from them again.',
    },
    done: {
      send: 'Interest sent',
      accept: 'Interest accepted',
      decline: 'Interest declined',
      withdraw: 'Interest withdrawn',
      end: 'Interest ended',
      crossed: 'They had written to you too, so the interest is accepted',
    },
    outOfSight:
      'This profile is not shown at present. If it is shown again, so is the interest, unless you close it.',
    reply: '{direction, select, sent {Their note} other {Your note}}: {note}',
  },
  mails: {
    interestReceived: {
      subject: 'A family is interested in {candidate}',
      text: 'Profile {number} has sent an interest for {candidate}. Please answer within 30 days.',
      action: 'See the interest',
    },
    interestAccepted: {
      subject: 'Your interest is accepted',
      text: 'Profile {number} has accepted the interest from {candidate}. You can now see their contact details.',
      action: 'See their profile',
    },
    interestDeclined: {
      subject: 'An answer to your interest',
      text: 'The family of profile {number} thanks you for your interest, and will not be taking it further. They wish {candidate} well.',
      action: 'See my interests',
    },
    interestEnded: {
      subject: 'An accepted interest has ended',
      text: 'The family of profile {number} will not be taking things further. They wish {candidate} well. Please do not contact them again.',
      action: 'See my interests',
    },
    interestClosed: {
      subject: 'A waiting interest has closed',
      text: 'Profile {number} is no longer available, so the interest between it and {candidate} has closed. This is no reflection on your family, and there is nothing you need to do.',
      action: 'Open my home page',
    },
    interestLapsing: {
      subject: 'An interest for {candidate} is about to lapse',
      text: 'Profile {number} is still waiting for your answer for {candidate}. The interest lapses within three days.',
      action: 'See the interest',
    },
  },
  labels: {
    settings: {
      interestsPerWeek: 'Interests that a profile may send in a week',
    },
  },
} as const;
