export const en = {
  errors: {
    joinLinkClosed: 'This link is not open now. Please ask the committee for the new one.',
    joinRequestDecided: 'Someone else has already decided this request.',
    joinPhoneUnknown:
      '{old, select, none {The register has no phone for {name}.} other {The register has {old} for {name}, which will be replaced.}} Whoever holds {phone} will be able to log in as them, and see their family’s details. If you do not know this number, ask the family first.',
  },
  joining: {
    title: 'Bring families in',
    groupWords:
      'Namaste! {association} now has its own website for member families. Open this link and give your name and mobile number. No email is needed. The committee will then send your own invitation on WhatsApp.',
    familyOf: 'Family of {name}',
    ask: {
      title: 'Ask to join',
      lead: 'Give your name and number. The committee will send your invitation on WhatsApp.',
      name: 'Your full name',
      phone: 'Your WhatsApp number',
      phoneHint: 'Only the committee sees your request.',
      headName: 'Head of your family',
      agree: 'I accept the privacy notice, and I am 18 or over',
      submit: 'Send to the committee',
      thanks: 'Thank you, {name}',
      received: 'The committee has your request. You can close this page.',
      next: 'Once they have confirmed it, a link comes on WhatsApp to {phone}. Open it and choose a password. If nothing comes in a few days, please call.',
      another: 'Ask for someone else, or with another number',
      logIn: 'Already joined? Log in',
    },
    link: {
      title: 'One link for everyone',
      lead: 'People give their name and phone, and you confirm them here. The link itself lets nobody in.',
      turnOn: 'Turn the link on',
      turnOff: 'Turn the link off',
      share: 'Send to the group',
      poster: 'Poster (PDF)',
      copy: 'Copy the message',
      renew: 'Make a new link',
      renewConfirm: 'The old link and its posters stop working. Requests that have come stay.',
    },
    requests: {
      title: 'Requests to join',
      search: 'Name or phone',
      empty:
        'Share the link, and requests appear here. One that nobody decides is deleted after {days, number} days.',
      noMatch: 'No request has this name or phone.',
      inRegister: 'In the register',
      notFound: 'Nobody in the register has this name or phone.',
      born: 'Born {year}',
      confirm: 'Confirm',
      confirmAs: 'Confirm as {name}',
      confirmed: 'Confirmed. Their invitation is ready to send.',
      confirmSure: 'Confirm the sure matches ({count, number})',
      sureLead: 'Their name and phone are both as in the register.',
      sureDone: '{count, plural, =0 {No sure match is waiting now} other {# confirmed}}',
      pick: 'Find them in the register',
      who: 'Who is {name}?',
      add: 'Add as a new family',
      addConfirm: '{name} becomes a member, and the head of a new family in the register.',
      decline: 'Decline',
      declineConfirm: 'The request of {name} is deleted. They are not told, and can ask again.',
      former: 'Matches a removed or deleted account',
    },
    phoneIs: {
      own: 'Same phone',
      household: 'A family member’s phone',
      new: 'New phone',
    },
    otherName: 'Same phone, another name',
    obstacle: {
      died: 'Has passed away. A relative may be asking.',
      joined: 'Has already joined. They can log in, or use “Forgot password”.',
      unconfirmed: 'Was added by their family. Confirm that in the register first.',
      child: 'Is under 18 in the register, and cannot have a log-in.',
    },
    send: {
      confirmed: {
        title: 'Invite those you confirmed',
        lead: 'They get in only with this message.',
      },
      invitations: {
        title: 'Invite one by one',
        lead: 'One message for each phone, heads of families first.',
      },
      left: '{count, number} to go',
      sharedWith: 'Also on this phone: {names}',
    },
  },
  log: {
    joining: {
      linkOn: 'The joining link was turned on',
      linkOff: 'The joining link was turned off',
      linkRenewed: 'The joining link was replaced',
      confirmed: 'A request to join was confirmed as {name}',
      added: '{name} was added to the register from a request to join',
      declined: 'The request of {name} to join was declined',
    },
  },
  pdf: {
    poster: {
      title: 'Join us, with your family',
      lead: 'Our members now have a website. No email is needed.',
      scan: 'Point your phone’s camera at the code',
      give: 'Give your name and mobile number',
      wait: 'Get your invitation on WhatsApp',
      help: 'For help, call {phone}',
    },
  },
  overview: {
    tiles: {
      joining: {
        title: 'Bring families in',
        text: 'One link, a poster and invitations',
      },
    },
    waits: {
      joinRequests: '{count, plural, one {# person has asked to join} other {# people have asked to join}}',
      joinInvitations:
        '{count, plural, one {# invitation is ready to send} other {# invitations are ready to send}}',
    },
  },
} as const;
