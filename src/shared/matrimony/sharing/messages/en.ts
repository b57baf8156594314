export const en = {
  errors: {
    ownerDecides: "Only {name} can change this, as the profile's owner.",
    alreadyShared: 'Two people already run this profile. To change that, end the sharing first.',
    ownInvitation: 'You made this link. The other person must open it while logged in to their own account.',
    sharingOnHold: 'A profile cannot be shared while a suspension holds your account back.',
  },
  sharing: {
    title: 'Run It Together',
    open: 'Run it together',
    sharedWith: 'Shared with {name}',
    lead: 'Two people, each with their own log-in, share one shortlist, its notes and the interests. Each sees who did what. Other families do not.',
    terms: {
      candidate:
        '{name} becomes the owner, decides its details, photos and privacy, and can remove you. You go on browsing, shortlisting and answering interests.',
      parent:
        'A parent can browse, shortlist and answer interests for you. Only you change the details, photos and privacy, and you can remove them at any time.',
    },
    invite: {
      candidate: 'Invite {name}',
      parent: 'Invite a parent',
    },
    linkLead:
      'Give this link to that one person only. It works once, for 7 days. They need an approved account of their own.',
    offer: {
      candidate:
        '{inviter} invites you to run the profile of {name} together. You will be its owner: you decide its details and privacy, and can end the sharing. You will both see its shortlist, notes and interests.',
      parent:
        '{inviter} invites you to run the profile of {name} together. You can browse, shortlist and answer interests. {inviter} decides its details and privacy.',
    },
    oneFamily:
      'Your two accounts will count as one family. Whoever either of you has blocked is hidden for this profile.',
    accept: {
      candidate: 'I am {name}. Run it together',
      parent: 'Run it together',
    },
    accepted: 'You now run this profile together',
    decides: {
      owner: 'Only you can change its details, photos and privacy, or pause or delete it.',
      partner:
        'Only {name} can change this profile’s details, photos, preferences and privacy, or pause, resume or delete it.',
    },
    end: {
      owner: 'Remove {name}',
      partner: 'Stop running this profile',
    },
    confirmEnd: {
      owner:
        '{name} will at once lose this profile, its shortlist, notes and interests, and will be told. Their blocks become yours, and the list of who did what is erased. If the profile gives their phone, change it under Manage My Profile.',
      partner:
        'You will at once lose this profile, its shortlist, notes and interests. {name} keeps them, gets a copy of your blocks, and will be told.',
    },
    endWhileSuspended:
      'This profile is suspended. The suspension will pass to the other profiles of whoever stops running it, until the committee lifts it.',
    ended: 'The profile is no longer shared',
    onHold: 'This profile is on hold while a profile of someone you share with is suspended.',
    condolence:
      'We are very sorry for your loss. Nobody else sees this profile now. The committee can delete it if you wish.',
    death: 'The profile of {candidate} stays with its owner, and is no longer shared.',
    noteHint:
      'Only you and {name} can see it. It is deleted if either of you removes the profile from the shortlist.',
    whoDidWhat: 'Who did what',
    nothingYet: 'What either of you shortlists, notes, sends or answers will show here.',
    you: 'You',
    acts: {
      shortlist: 'Shortlisted',
      unshortlist: 'Taken off the shortlist',
      note: 'Note written',
      hide: 'Marked “Not for us”',
      dismiss: 'Suggestion dismissed',
      showAgain: 'Shown again',
      send: 'Interest sent',
      accept: 'Interest accepted',
      decline: 'Interest declined',
      withdraw: 'Interest withdrawn',
      end: 'Interest ended',
      keepAddresses: 'Addresses kept back',
      shareAddresses: 'Addresses shared',
      block: 'Blocked',
    },
  },
  log: {
    profile: {
      sharingOffered: '{name} made a link to share profile {number}',
      shared:
        '{name} joined in running profile {number}, as its {invitee, select, candidate {owner} other {partner}}',
      sharingEnded: 'Profile {number} of {name} is no longer shared',
    },
  },
  mails: {
    sharingBegan: {
      subject: 'You now run the profile of {candidate} together',
      text: '{name} now runs this profile with you. {invitee, select, candidate {They decide} other {You decide}} its details and privacy. If this is a mistake, please contact the committee at once.',
      action: 'See who did what',
    },
    sharingEnded: {
      subject: 'Profile {number} is no longer shared',
      text: '{cause, select, removed {The owner of profile {number} has ended the sharing, and now runs it alone.} handedOver {Profile {number} has moved to another account, so you no longer run it.} deleted {Profile {number}, which you helped to run, has been deleted.} other {You now run profile {number} alone. Its shortlist, notes and interests stay with you.}}',
      action: 'Open my home page',
    },
  },
  letter: {
    sharing:
      'With this link we can run the matrimony profile at {association} together. Register first, if you have no account. It works once, for 7 days.',
    sharedSuspension:
      'Profile {number}, which you helped to run, was suspended when the sharing ended. Please speak to the committee.',
  },
};
