export const en = {
  errors: {
    contactByCommittee:
      'The committee looks after this person’s invitation, so please ask them to change this.',
    noFamilyYet: 'You are not in a family yet. Start one under My family.',
    hasFamilyAlready: 'You are already in a family. You can correct it under My family.',
    tooManyAdditions:
      '{most, number} people already wait for the committee. You can add more once they are confirmed.',
    birthYearNeeded: 'Enter at least the year of birth, since a child needs a parent’s consent',
    needsNoConsent: '{name} is not a child, so no parent’s consent is needed.',
    alreadyConfirmed: 'The committee has already confirmed {name}. You can ask for the entry to be erased.',
    requestSettled: 'This no longer waits. It has been decided or taken back.',
    cannotJoinFamily: '{name} cannot be brought into this family from here. Please open their page.',
  },
  family: {
    title: 'My family',
    lead: 'Your family and the committee see this.',
    you: 'You',
    correct: 'Correct the details',
    elsewhere: 'In other families',
    relative: {
      parent: 'Your parent',
      spouse: 'Your spouse',
    },
    ownLogIn: '{name} has a log-in, and looks after their own details.',
    ownAccount:
      'Your name, phone and email belong to your account. See <settings>Settings</settings> to change them.',
    start: {
      title: 'Start my family',
      lead: 'You are not in a family here yet. If yours is already in the register, ask a relative or the committee to add you to it.',
    },
    add: {
      title: 'Add a family member',
      lead: 'They count as a member once the committee confirms it.',
      send: 'Send to the committee',
      done: 'Sent to the committee',
    },
    waits: {
      addition: 'Waits for the committee',
      erasure: 'The committee is asked to erase this entry',
      invitation: 'The committee is asked to send the invitation',
    },
    withdraw: {
      action: 'Take this back',
      confirm:
        '{kind, select, addition {{name} will not be added, and the details that you gave are erased.} other {What was asked about {name} is taken back.}}',
      done: 'Taken back',
    },
    invite: {
      action: 'Invite to log in',
      confirm:
        '{name} gets a link to choose a password, and then looks after their own details. Any earlier link that you made stops working.',
      title: 'Invitation for {name}',
      lead: 'Send it only to {name}. Whoever opens it gets their log-in.',
      byCommittee:
        'The committee sends some invitations itself, and this is one. We have asked them to send it to {name}.',
    },
    erase: {
      action: 'Ask to erase this entry',
      confirm:
        'The committee will be asked to erase {name} from the register for good. If they have moved or died, tell the committee that instead.',
    },
    consent: {
      words:
        'By sending this you confirm that {name} agrees to the association keeping this child’s details. Other members never see a child’s phone, photo or birth date. You can ask for the entry to be erased at any time.',
      given: 'Recorded with the consent of {name}.',
      lacking: 'No parent has yet agreed to the association keeping this child’s details.',
      give: 'I am the parent or guardian, and I agree',
    },
    check: {
      title: "Are your family's details still right?",
      lead: 'We ask once a year, to keep the family register right.',
      consent: 'With Yes you also agree, as their parent, that the association keeps the details of {names}.',
      yes: 'Yes, it is right',
      no: 'Correct something',
      done: 'Thank you. We will ask again in a year.',
      last: 'The family last checked this on {date}.',
      never: 'The family has not checked this yet.',
    },
  },
  familyRequests: {
    title: 'Requests from families',
    empty: 'When a family adds someone, or asks for an entry to be erased, it waits here.',
    kind: {
      addition: 'New in the family',
      erasure: 'To be erased',
      invitation: 'To be invited',
    },
    askedBy: 'Asked by {name} on {date}',
    askedOn: 'Asked on {date}',
    askedOwn: 'They asked on {date}, as they deleted their account',
    former: 'This may be someone who left or was removed.',
    likely: 'May already be in the register',
    same: 'Same person',
    sameConfirm:
      'The two entries become one. {name} joins family {number}, and they see each other’s details.',
    do: {
      addition: 'Confirm',
      erasure: 'Erase',
      invitation: 'Invite',
    },
    eraseConfirm:
      '{name} is erased from the register, with any invitation. A sealed record of the name, phone and email, and the log, stay for {days, number} days.',
    inviteConfirm:
      'Send the link to {name} alone, since whoever opens it gets their account. Earlier invitations stop working.',
    decline: 'Decline',
    declineConfirm:
      'The family is told your reason. {kind, select, addition {What they typed about {name} is erased.} other {The entry of {name} stays as it is.}}',
    declineOwnConfirm:
      'The entry of {name} stays, and the log keeps your reason. They have no account, so please tell them yourself.',
    confirmed: '{name} is confirmed',
    erased: 'The entry is erased',
    declined: 'Declined',
  },
  overview: {
    waits: {
      familyRequests: '{count, plural, one {# request from a family} other {# requests from families}}',
    },
  },
  log: {
    family: {
      started: '{name} started family {number}',
      checked: 'Family {number} said that its details are right',
      consented: '{parent} consented to {name} being in the register',
      asked:
        '{kind, select, addition {The committee was asked to add {name}} erasure {The committee was asked to erase {name}} other {The committee was asked to invite {name}}}',
      withdrawn:
        '{kind, select, addition {The request to add {name} was taken back} erasure {The request to erase {name} was taken back} other {The request to invite {name} was taken back}}',
      declined:
        '{kind, select, addition {Declined to add {name}} erasure {Declined to erase {name}} other {Declined to invite {name}}}: {reason}',
      confirmed: '{name}, whom the family added, was confirmed',
      matched: 'Someone whom a family added was merged into the entry of {name}',
    },
  },
  mails: {
    additionConfirmed: {
      subject: '{name} is now in your family',
      text: 'The committee has confirmed {name} in your family. A family sees each other’s details in the register. If this is wrong, please tell the committee.',
      action: 'Open My family',
    },
    requestDeclined: {
      subject: 'The committee’s answer about {name}',
      text: '{kind, select, addition {The committee has not added {name} to your family.} erasure {The committee has not erased the entry of {name}.} other {The committee has not sent an invitation to {name}.}} Reason: {reason}',
      action: 'Open My family',
    },
    entryErased: {
      subject: 'The entry is erased',
      text: 'As your family asked, the committee has erased one of its entries from the register.',
      action: 'Open My family',
    },
    erasureWaiting: {
      subject: 'A request to erase an entry',
      text: 'The committee is asked to erase {name} from the family register.',
      action: 'See the request',
    },
  },
};
