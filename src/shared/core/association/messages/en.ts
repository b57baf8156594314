export const en = {
  contact: {
    title: 'Contact the committee',
  },
  errors: {
    associationNameRequired: "Enter the association's name",
    feeInvalid: 'Enter the fee in rupees, from 0 to 1,00,000',
    upiIdInvalid: 'Enter a UPI ID such as samaj@examplebank',
    wayToPayRequired: 'Enter a UPI ID or add a QR image, so that members can pay',
    minimumAgeInvalid: 'Enter a whole number from 18 to 60',
    retentionInvalid: 'Enter a number of days from 30 to 3,650',
    ownTwoStepFirst: 'Turn on two-step log-in for yourself first, under Settings',
    weeklyCapInvalid: 'Enter a whole number from 1 to 500',
    gotraListedTwice: '{spelling} stands on two lines. Keep all the spellings of one gotra on one line.',
  },
  labels: {
    settings: {
      name: 'Association name',
      contactEmail: 'Contact email',
      contactNumber: 'Contact number',
      feePaise: 'Amount in rupees',
      feeFemalePaise: "Amount for a woman's profile, if it differs",
      upiId: 'UPI ID',
      offerUpiApp: 'Offer an "Open UPI app" button',
      minimumAgeMale: 'Minimum age for men',
      minimumAgeFemale: 'Minimum age for women',
      timeZone: 'Time zone',
      language: 'Default language',
      mission: 'Mission',
      vision: 'Vision',
      grievanceName: 'Grievance contact: name',
      grievanceEmail: 'Grievance contact: email',
      grievancePhone: 'Grievance contact: phone',
      requireConfirmedEmail: 'Require a confirmed email before log-in',
      requireTwoStepOfAdmins: 'Require two-step log-in of admins',
      retentionDays: 'Days to keep logs and sealed records',
      interestsPerWeek: 'Interests that a profile may send in a week',
      gotraRule: 'Gotra rule',
      gotras: 'Gotra list',
      gunaMilan: 'Show guna milan',
    },
  },
  association: {
    about: {
      title: 'About',
      heading: 'About {association}',
      mission: 'Our mission',
      defaultMission:
        'To keep the families of our community close, and to help them find good matches with care and dignity.',
      vision: 'Our vision',
      defaultVision:
        'A community in which every family knows where to turn, and can trust whom they meet there.',
      apart: 'What sets us apart',
      points: {
        privacy: {
          title: 'Privacy',
          text: 'Profiles and photos are seen only by approved families and the committee. You choose who sees your photos and contact details.',
        },
        security: {
          title: 'Security',
          text: 'Nobody can read your password, not even the committee. The place where a photo was taken is removed from it.',
        },
        verified: {
          title: 'Verified profiles',
          text: 'The committee approves every member, and reads every profile before it is shown. Do still make your own enquiries.',
        },
        service: {
          title: 'Customer service',
          text: 'Volunteers from your own community answer your calls and emails.',
        },
        search: {
          title: 'Advanced search',
          text: 'Search by name in any spelling, filter by what matters to you, and keep a shortlist to talk over at home.',
        },
        interface: {
          title: 'User-friendly interface',
          text: 'Large text and plain words, made for a phone. The profile form saves as you type.',
        },
      },
    },
    help: {
      title: 'Help',
      more: 'More about matchmaking',
      topics: {
        privacy: {
          title: 'Who sees your photos and phone numbers',
          text: 'You choose, under Manage My Profile. See as others do shows the result, and Who opened my contacts lists the families that did. When you send or accept an interest, you can keep your addresses back.',
        },
        fit: {
          title: 'Preferences, gotra and guna milan',
          text: 'Set your Partner Preferences under Manage My Profile, and sort by Best fit. Each profile then shows what it meets of yours, and what you meet of theirs. If the association uses them, a gotra clash and the guna milan score are shown there too.',
        },
        safety: {
          title: 'If someone troubles you',
          text: 'At the end of their profile, press Report to tell the committee, or Block so that you no longer see each other. If their profile is gone, press Report A Family under Settings. The marks "Phone checked" and "ID seen" mean only that an admin did just that.',
        },
        several: {
          title: 'More than one son or daughter',
          text: 'Press Register another profile on your home page. Choose whom you are looking for at the top of the matrimony pages. A candidate can take their profile into their own account with a link from you or the committee.',
        },
        pause: {
          title: 'Taking a break, or good news',
          text: 'On your home page, press Pause, close or hand over. If you stay away for six months, we ask whether you are still looking, and pause the profile if you do not answer.',
        },
      },
      questions: {
        create: {
          question: 'How do I create an account?',
          answer:
            'Press Register and fill in the form. The committee then approves you as a member. Until they do, you see a waiting page when you log in.',
        },
        search: {
          question: 'How do I search for matches?',
          answer:
            'On your home page, pay the one-time fee and fill in the matrimony form. Once the committee approves the profile, press View Profiles. Type a name, an age or a profile number in the search box, or press Filters. Press Shortlist to keep a profile, with a private note if you like.',
        },
        edit: {
          question: 'How do I edit my profile?',
          answer:
            'Open Matrimony and press Manage My Profile. Press the pencil beside a detail, or add and remove photos, then press Save Profile. To change the gender or birth date, ask the committee.',
        },
        contact: {
          question: 'How do I contact a member?',
          answer:
            'Open their profile and press Send Interest. They have 30 days to answer. Some families show their phone numbers to everyone, and the others once they accept. Then press Call or WhatsApp. Never send money to someone you met here.',
        },
        delete: {
          question: 'How do I delete my account?',
          answer:
            'Open Settings, press Delete Account and enter your password. Your details and photos are erased at once, and this cannot be undone. You can also delete only the matrimony profile.',
        },
      },
    },
    info: {
      title: 'Info',
      payment: 'Payment information',
      feeHint: 'Paid once for each profile. Enter 0 for no fee.',
      upiHint: 'Members copy this into their payment app. A QR code is made from it.',
      upiAppHint: 'Works only with a merchant UPI ID. Payment apps refuse such links to a personal one.',
      qr: 'QR image',
      qrHint:
        'If your bank gave you a QR code, add a picture of it. It is shown in place of the one we make.',
      qrAdd: 'Choose a QR image',
      logo: 'Logo',
      logoHint: 'A square picture looks best.',
      logoAdd: 'Choose a logo',
      removeImage: 'Remove image',
      association: 'The association',
      aboutHint: 'Shown on the About page. Leave it empty for the standard words.',
      matchmaking: 'Matchmaking',
      gotraRuleHint: 'A clash is flagged, and members can filter it out. Nobody is hidden by it.',
      gotrasHint:
        'The usual gotras and their spellings are already known. Add your own, one on each line, followed by its other spellings, such as: Kashyap, Kasyap, कश्यप',
      rules: 'Rules',
      languageHint: 'For visitors, and for members who have not chosen their own.',
      ageHint: 'Indian law sets 21 for men and 18 for women.',
      confirmedEmailHint: 'Applies only while mail is set up, and never to admins.',
      grievance: 'Grievances',
      grievanceHint:
        "Shown with the privacy notice. Leave the email and phone empty to use the association's.",
    },
  },
  log: {
    association: {
      created: '{name} was set up',
      changed: 'Settings changed: {fields}',
      qrChanged: 'The QR image was replaced',
      qrRemoved: 'The QR image was removed',
      logoChanged: 'The logo was replaced',
      logoRemoved: 'The logo was removed',
    },
  },
  mails: {
    upiIdChanged: {
      subject: 'The UPI ID was changed',
      text: "{admin} has changed the association's UPI ID from {from} to {to}. If the committee did not agree to this, act at once.",
      action: 'Open my home page',
    },
    qrChanged: {
      subject: 'The payment QR image was changed',
      text: '{admin} has changed the QR image by which members pay. If the committee did not agree to this, act at once.',
      action: 'Open my home page',
    },
  },
} as const;
