export const mr = {
  log: {
    account: {
      downloaded: '{name} यांनी स्वतःची माहिती डाउनलोड केली',
      deleted: '{name} यांनी स्वतःचे खाते डिलीट केले',
      removed: '{name} यांचे खाते काढून टाकले',
    },
  },
  mails: {
    accountRemoved: {
      subject: 'तुमचे खाते काढून टाकले आहे',
      text: '{association} च्या समितीने तुमचे खाते काढून टाकले आहे. हे चुकून झाले असे वाटत असेल, तर कृपया समितीशी संपर्क साधा.',
      action: 'मदत घ्या',
    },
    accountDeleted: {
      subject: 'तुमचे खाते डिलीट झाले',
      text: 'तुम्ही सांगितल्याप्रमाणे {association} मधले तुमचे खाते प्रोफाइल आणि फोटोंसह डिलीट केले आहे.',
      action: 'मदत घ्या',
    },
    adminAccountDeleted: {
      subject: 'एका ॲडमिनचे खाते डिलीट झाले: {name}',
      text: '{kind, select, accountRemoved {{admin} यांनी ॲडमिन {name} यांचे खाते काढून टाकले आहे.} other {ॲडमिन {name} यांनी स्वतःचे खाते डिलीट केले आहे.}}',
      action: 'ॲडमिनची यादी पहा',
    },
  },
};
