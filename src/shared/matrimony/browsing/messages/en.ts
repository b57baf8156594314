export const en = {
  errors: {
    cursorInvalid: 'This page of the list is no longer valid. Start again from the first page.',
    notShortlisted: 'Shortlist this profile first. Notes are kept with the shortlist.',
  },
  browsing: {
    title: 'Matrimony',
    shortlistTitle: 'Shortlist',
    viewShortlist: 'View Shortlist Profile',
    manage: 'Manage My Profile',
    view: 'View Profile',
    shortlist: 'Shortlist',
    added: '{name} is on your shortlist',
    removed: '{name} is off your shortlist',
    shown: '{count, plural, one {# profile} other {# profiles}} shown',
    isNew: 'New',
    note: {
      label: 'Private note',
      hint: 'Only you see it. It goes if you take the profile off the shortlist.',
      add: 'Add a note',
      edit: 'Edit note',
      removeConfirm: '{name} will be taken off your shortlist, and your note will be deleted.',
    },
    contactViews: {
      title: 'Who Opened My Contacts',
      lead: 'These families have opened the profile while they could see its contact details. The committee can always see them.',
      empty: 'Nobody has opened your contact details yet.',
      at: 'Last opened on {date}',
    },
    noMatch:
      'Try part of the name, an age such as 27, or a profile number. Profiles that you have shortlisted are on your shortlist.',
    noProfiles:
      'New profiles appear here as the committee approves them. Those you have shortlisted are on your shortlist.',
    emptyShortlist: 'Press Shortlist on a profile to keep it here.',
    moreOnShortlist: '{count, number} more on your shortlist',
    onlyOnShortlist: 'Everyone who matches is already on your shortlist.',
    noMatchForFilters: 'No profile passes all of your filters. Try fewer.',
    menu: 'Matrimony',
    viewFor: 'Open it for {name}',
  },
} as const;
