export const en = {
  errors: {
    rollSeveralSheets:
      'The sheets "{first}" and "{second}" both list people. Save each as a file of its own.',
    rollNoNameColumn: 'No column of names was recognised. Choose the columns yourself.',
    rollNoSuchColumn: 'There is no column {number}. The last column of this file is {last}.',
    rollNoContactColumn: 'No column of phone numbers or emails was recognised. Choose the columns yourself.',
    rollColumnsAlike:
      'The columns "{first}" and "{second}" seem to hold the same thing. Choose which to use.',
    rollLettersLost:
      'Letters were lost when this file was saved, as in "{value}". Save the original as .xlsx or CSV UTF-8.',
    rowAboveHeadings: 'This row is above the headings. If it is a member, move it below them.',
    rowNoName: 'This row has no name. A name needs at least one letter.',
    rowNameTooLong: 'The name is longer than {limit, number} characters.',
    rowSeveralEmails: '"{value}" has more than one email address. Only the first is taken.',
    rowYearOnly: '"{value}" is only a year, so the join date is left out.',
    rowDateInvalid:
      '"{value}" is not a real date. Write the day, month and year, such as 25/03/2019. The join date is left out.',
    rowMonthFirst:
      'Dates such as {value} have the month first. Write the day first, such as 25/03/2019. The join date is left out.',
    rowDateSwapped:
      'Excel seems to have swapped the day and the month. Format the column as Text and type the date again. The join date is left out.',
    rowPhoneLeftOut:
      '"{value}" is not a phone number. Give 10 digits, or + and a country code. This cell is left out.',
    rowShortenedPhoneLeftOut:
      'Excel shortened the phone number to {value}, and digits were lost. Format the column as Text and type it again. This cell is left out.',
    rowEmailLeftOut: '"{value}" is not an email address. This cell is left out.',
    rowSeveralPhones: '"{value}" has more than one phone number. Only {phone} is taken.',
    rowPhoneAbroad: '"{value}" is too long for an Indian number, so it is taken as {phone}.',
    rowDateInFuture: '"{value}" is in the future. The join date is left out.',
    rowFormerMember:
      '{how, select, removed {An admin removed the account of {name}.} other {{name} deleted their own account.}} This row matches them, and is held back until an admin admits it.',
    formerMember:
      '{how, select, removed {An admin removed the account of {name}.} other {{name} deleted their own account.}} These details match them, so they are enrolled only if you admit them.',
    rowAdmitted: 'This row matches a former member, and is admitted.',
    rowNameOfFormerMember:
      'A removed or deleted account had this name, with another phone or email. Check that this is someone else.',
    slipCodeInvalid:
      'This code is mistyped, has expired or was already used. Compare it with your slip. If you have joined, log in.',
    invitationUsed:
      'This invitation was already used, or has expired. If you have joined, log in with the password that you chose. Otherwise ask for a new one.',
    inviteeDied: '{name} has passed away, and cannot be invited.',
    inviteeUnconfirmed: '{name} can be invited once the committee has confirmed them.',
    inviteeIsChild: '{name} is under 18 in the register, and cannot have a log-in.',
    alreadyJoined: '{name} has already joined.',
    alreadyEnrolled: '{name} is already on the roll with this phone number.',
    everyoneJoined: 'Everyone on the roll has joined.',
    mustAgree: 'Please tick the box to continue',
    rollEntryGone: 'That person is no longer waiting on the roll. Please look again.',
    importOutdated: 'The roll has changed since the preview, so nothing was imported. Choose the file again.',
    importUndone: 'This import has already been undone.',
    rowCellLeftOut: '"{value}" under "{column}" was not understood, and is left out.',
    rowLongCellLeftOut:
      '"{value}" under "{column}" is longer than {limit, number} characters, and is left out.',
    rowDayLeftOut:
      '"{value}" under "{column}" is left out. It must be a real date since 1900, with the day first, such as 25/03/1980.',
    rowFutureDayLeftOut: '"{value}" under "{column}" is in the future, and is left out.',
    rowPaidUpToLeftOut: '"{value}" under "{column}" is left out. Write a financial year, such as 2025-26.',
    rowInOtherFamily: 'They are in family {number} in the register, and stay there.',
    rowFamilyNumberTaken: 'Another family has had the number {number}, so this one gets a new number.',
    rowOwnHomeLeftOut: '"{value}" is not what the head’s row gives for the family, and is left out.',
    rowRelationStays: 'Their relation stays as the register has it. Change it on their page.',
    rowNamesake:
      'Someone in the register has this name already. If it is the same person, merge the two afterwards.',
    rowDeathToRecord:
      'The file says that they have died, but the register does not. Record the death on their page.',
    rowDeathStays: 'The register records their death, and that stays.',
    rowTheirOwnDetails: 'They have joined, so their personal details stay as they are.',
    rowChangedSince:
      'This row repeats an old detail that has been corrected since. The old detail is left out.',
    rowMerged: 'This entry was merged with the one on line {line}.',
    rowOfCommitteeMember:
      'This person is on the committee, so their name, phone, email and join date stay as they are.',
    rowRepeated: 'This is the same person as line {line}.',
    rowEmailRepeated: '{email} belongs to {name}, so it is left out here.',
    rowNameKnown:
      'A member has this name already ({contact}). If it is the same person, correct them in the user table first.',
    rowOfJoinedMember:
      'They have joined, so their name, phone and email stay as they are. Use Correct in the user table.',
  },
  roll: {
    title: 'Roll',
    import: {
      title: 'Import a spreadsheet',
      choose: 'Choose a file',
      columns: 'Columns',
      column: 'Column {number, number}: {heading}',
      unused: 'Not in the file',
      lead: 'Excel or CSV, family by family or as a plain list. Each person needs only a name. You see a preview before anything changes.',
      families: 'Families ({count, number})',
      blankRows: 'A blank row ends a family',
      own: 'Keep as the committee’s own fields',
      ownKinds: {
        text: 'Text',
        date: 'Date',
        choice: 'Choice',
      },
      unmarked:
        'This file marks no families, so each person with an address becomes a family of one. To keep families together, add a column “Family number”.',
      markedBy: {
        number: 'Grouped by the family number.',
        merged: 'Grouped by merged cells.',
        blankRows: 'Grouped by the blank rows between them.',
        head: 'Each head starts a family.',
      },
      groups: {
        contact: 'Name and contacts',
        family: 'Family and address',
        person: 'Personal details',
        membership: 'Membership',
      },
      topics: {
        contact: 'Phones and emails ({count, number})',
        date: 'Dates ({count, number})',
        cell: 'Other cells ({count, number})',
        family: 'About the family ({count, number})',
        namesake: 'Names already known ({count, number})',
        death: 'Deaths ({count, number})',
        kept: 'Left as they are ({count, number})',
      },
      fields: {
        age: 'Age',
        name: 'Name',
        middleName: 'Middle name',
        surname: 'Surname',
        phone: 'Phone',
        email: 'Email',
        joined: 'Join date',
        username: 'Username',
      },
      reasons: {
        rowFormerMember: 'Removed or left earlier ({count, number})',
        rowNoName: 'No name ({count, number})',
        rowNameTooLong: 'Name too long ({count, number})',
        rollLettersLost: 'Letters lost ({count, number})',
        rowRepeated: 'Listed twice ({count, number})',
        rowAboveHeadings: 'Above the headings ({count, number})',
      },
      kinds: {
        refuse: 'Refused ({count, number})',
        warned: 'With a warning ({count, number})',
        change: 'To change ({count, number})',
        add: 'To add ({count, number})',
        same: 'Unchanged ({count, number})',
      },
      line: 'Line {line}',
      was: '{field} was: {from}',
      more: 'And {count, number} more.',
      ignored: 'These columns are not imported: {columns}',
      unnamedColumn: 'Column {number, number}',
      downloadRefused: 'Download the refused rows',
      admit: 'Admit {name}',
      holdBack: 'Hold {name} back',
      leftOut: 'Refused rows are left out. Correct them and import the file again: nobody is added twice.',
      nothing: 'This file would change nothing.',
      apply: 'Add {add, number} and change {change, number}',
      done: 'The roll is imported',
      fills: 'Fills in: {fields}',
    },
    history: {
      entry: '{added, number} added and {changed, number} changed on {time}',
      undo: 'Undo',
      undone: 'Undone',
      confirm:
        'The people, families and fields that this import added are removed, and its changes are taken back. Anyone who has joined, paid or been changed since is kept.',
      result: '{removed, number} removed, {restored, number} restored and {kept, number} kept',
    },
    enrol: {
      title: 'Enrol one member',
      submit: 'Enrol and invite',
    },
    invite: {
      title: 'Invitations',
      count:
        '{count, plural, =0 {Everyone on the roll has joined.} one {# member has not joined yet.} other {# members have not joined yet.}}',
      local:
        "This site's address is a local one, so invitations will not open on members' phones. Ask whoever runs the server to set PUBLIC_URL first.",
      print: 'Print slips for all',
      mail: 'Mail those with an email ({count, number})',
      mailConfirm:
        'Each of them gets an invitation by mail, unless one that still works was already sent or is waiting.',
      mailed: '{count, plural, one {# invitation is} other {# invitations are}} queued',
      confirm: 'Anyone with this invitation can join as {name}. Their earlier invitations stop working.',
      for: 'Invitation for {name}',
      lead: 'It works once, for 90 days.',
      leadMailed: 'It works once, for 90 days, and is on its way by mail too.',
      slip: 'Print a slip',
      notJoined: 'See who has not joined',
    },
    export: {
      title: 'Export',
      lead: 'Each export is logged. Keep the file where only you can open it.',
      members: 'Members',
      profiles: 'Profiles',
      payments: 'Payments',
      xlsx: 'Excel',
      csv: 'CSV',
      named: 'Export {kind} as {format}',
    },
    join: {
      title: 'Join',
      heading: 'Welcome, {name}',
      lead: 'Choose a password, and you are in.',
      codeLead: 'Type the code that is printed on your slip.',
      code: 'Code',
      useCode: 'Continue',
      usernameHint: 'You can change it now. Up to 14 English letters and digits.',
      loggedIn: 'You are logged in as {name}. This invitation was already used, or has expired.',
      logInWith: 'Next time, log in with your username, {username}.',
      orPhone: 'Your phone number, {phone}, works too, unless another member shares it.',
      agree: 'I accept the privacy notice and the terms, and I am 18 or over',
      submit: 'Join',
    },
  },
  log: {
    roll: {
      imported: 'A roll was imported: {added, number} added, {changed, number} changed',
      undone: 'An import was undone: {removed, number} removed, {restored, number} restored',
      admitted: '{name} was admitted, though they match a removed or deleted account',
      enrolled: '{name} was enrolled',
      invited: 'An invitation was made for {name}',
      invitationsMailed: 'Invitations were mailed: {count, number}',
      slipsPrinted: 'Invitation slips were made: {count, number}',
      joined: '{name} joined by invitation',
      merged: '{name} was joined with the roll entry {entry}',
      exported:
        'The {kind, select, members {members} profiles {profiles} other {payments}} were exported as {format}',
    },
  },
  mails: {
    invitation: {
      subject: 'You are invited to {association}',
      text: 'You are on the roll of {association}. Open the link to choose a password. Your username is {username}. The link is for you alone, and works once within 90 days.',
      action: 'Choose my password',
    },
  },
  pdf: {
    slip: {
      title: 'Invitations',
      invites: 'An invitation from {association}',
      scan: "Point your phone's camera at the code, and open the link.",
      choose: 'Choose a password.',
      logIn: 'From then on, log in at {site} as {username}',
      orType: 'Or open {address} and type the letters under the code.',
      logInByPhone: 'From then on, log in at {site} with {phone} or as {username}',
      note: 'For you alone. It works once, until {date}. For help, call {phone}.',
    },
  },
  sheets: {
    entryId: 'Entry ID',
    parentIds: 'IDs of parents',
    spouseIds: 'ID of spouse',
    diedSomeday: 'Died, date unknown',
    line: 'Line',
  },
  overview: {
    tiles: {
      roll: {
        title: 'Roll',
        text: 'Import, invite and export members',
      },
    },
    steps: {
      members: {
        title: 'Bring in your members',
        why: 'From your list, or one by one',
      },
    },
  },
} as const;
