export const hi = {
  labels: {
    settings: {
      hasDues: 'सदस्यता शुल्क',
      owesArrears: 'पिछले वर्षों का बकाया भी देना है',
    },
  },
  errors: {
    duesNotOwed:
      'यह शुल्क अब बाकी नहीं है। शायद अभी भरा या माफ़ किया गया है। अब क्या बाकी है, यह देखने के लिए पेज फिर खोलें।',
  },
  dues: {
    title: 'सदस्यता शुल्क',
    range: '{from} से {to}',
    cover: {
      years: '{years} का सदस्यता शुल्क',
      life: 'आजीवन सदस्यता',
      lifeAndYears: 'आजीवन सदस्यता, और {years} का शुल्क',
    },
    holder: '{per, select, household {{name} का परिवार} other {{name}}}',
    twice: {
      flag: 'दो बार भरा गया',
    },
  },
};
