export const contact = { title: 'Contact the committee' } as const;

export const association = {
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
    qrHint: 'If your bank gave you a QR code, add a picture of it. It is shown in place of the one we make.',
    qrAdd: 'Choose a QR image',
    logo: 'Logo',
    logoHint: 'A square picture looks best.',
    logoAdd: 'Choose a logo',
    removeImage: 'Remove image',
    association: 'The association',
    aboutHint: 'Shown on the About page. Leave it empty for the standard words.',
    matchmaking: 'Matchmaking',
    gotraRuleHint: 'A clash is flagged, and members can filter it out. Nobody is hidden by it.',
    gotrasHint: 'One gotra on each line, followed by its other spellings, such as: Kashyap, Kasyap, कश्यप',
    rules: 'Rules',
    languageHint: 'For visitors, and for members who have not chosen their own.',
    ageHint: 'Indian law sets 21 for men and 18 for women.',
    confirmedEmailHint: 'Applies only while mail is set up, and never to admins.',
    grievance: 'Grievances',
    grievanceHint: "Shown with the privacy notice. Leave the email and phone empty to use the association's.",
  },
} as const;

export const setup = {
  title: 'Set Up',
  heading: 'Set up your association',
  lead: 'This takes about five minutes. You can change everything later.',
  notYet: 'This site has not been set up yet. Open the setup link that Aangan printed when it started.',
  contactHint: 'Members and visitors see this.',
  fee: 'The matrimony fee',
  ages: 'Minimum ages for a profile',
  admin: 'You, the first admin',
  submit: 'Create the association',
  done: 'Your association is ready',
} as const;

export const terms = {
  privacyNotice: 'Privacy Notice',
  termsOfUse: 'Terms Of Use',
  version: 'Version {version, number}, published on {date}',
  retention: 'Sealed records and the log are kept for {days, number} days.',
  grievance: 'Grievance contact',
  changed: {
    title: 'Our Privacy Notice Has Changed',
    lead: 'Please read the new version. To go on using the site, agree to it below.',
    agree: 'I agree',
    otherwise:
      'If you do not agree, you can download your data or delete your account under <settings>Settings</settings>.',
  },
  edit: {
    title: 'Privacy Notice And Terms',
    open: 'Edit the privacy notice and terms',
    lead: 'Version {version, number} is in force. Have a lawyer check the text: the standard words are only a start.',
    hint: 'Begin a line with # to make it a heading.',
    publish: 'Publish a new version',
    confirm: 'Every member will be asked to agree to the new version before they can go on.',
    done: 'The new version is published',
  },
} as const;
