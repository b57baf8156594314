export const en = {
  print: {
    biodata: {
      download: 'Download biodata',
      share: 'Share on WhatsApp',
      shareText: 'Please have a look at this profile. It opens after you log in: {link}',
    },
  },
  pdf: {
    fields: {
      horoscope: 'Horoscope',
    },
    biodata: {
      title: 'Biodata',
      personal: 'Personal',
      contact: 'Contact',
      madeOn: 'Made on {date}',
      copyFor: 'Copy for profile No. {number}. Please do not pass it on.',
    },
  },
} as const;
