export const en = {
  association: {
    help: {
      questions: {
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
      },
    },
  },
  matrimonyHome: {
    help: {
      title: 'More about matchmaking',
      topics: {
        privacy: {
          title: 'Who sees your photos and phone numbers',
          text: 'You decide this under Manage My Profile. Press "See as others do" to check, and "Who opened my contacts" to see which families have opened them. When you send or accept an interest, you can hide your address.',
        },
        fit: {
          title: 'Preferences, gotra and guna milan',
          text: 'Set your Partner Preferences under Manage My Profile, and sort by Best fit. Each profile then shows which of your preferences they meet, and which of theirs you meet. If the association uses them, a gotra clash and the guna milan score are shown there too.',
        },
        safety: {
          title: 'If someone troubles you',
          text: 'On their profile, press the three dots. Choose Report to tell the committee, or Block so that you no longer see each other. If their profile is gone, press Report A Family under Settings. The marks "Phone checked" and "ID seen" mean only that an admin checked the phone number or saw an ID.',
        },
        several: {
          title: 'More than one son or daughter',
          text: 'Press Register another profile on your home page. At the top of the matrimony pages, choose whose match you are looking for. A candidate can take their profile into their own account with a link from you or the committee.',
        },
        pause: {
          title: 'Taking a break, or good news',
          text: 'On your home page, press More, then "Pause, close or hand over". If you stay away for six months, we ask whether you are still looking, and pause the profile if you do not answer.',
        },
      },
    },
    news: {
      waiting: 'Waiting for your answer',
      allWaiting: 'See all {count, number} interests',
      accepted: 'Accepted your interest',
      newest: '{count, plural, =0 {Latest profiles} other {Latest profiles (# new)}}',
      new: 'New',
      allNewest: 'See more',
      for: 'For {name}',
    },
    bands: {
      title: 'Profiles here today',
      men: 'Men',
      women: 'Women',
    },
    another: 'Register another profile',
    anotherLead: 'For someone else in your family. Each profile has its own fee, shortlist and interests.',
    newProfile: 'Matrimony: new profile',
  },
} as const;
