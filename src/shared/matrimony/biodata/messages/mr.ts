export const mr = {
  print: {
    biodata: {
      download: 'बायोडेटा डाउनलोड करा',
      share: 'WhatsApp वर पाठवा',
      shareText: 'हे स्थळ एकदा पहा. लॉग इन केल्यावर ते उघडेल: {link}',
    },
  },
  pdf: {
    fields: {
      horoscope: 'पत्रिका',
    },
    biodata: {
      title: 'बायोडेटा',
      personal: 'वैयक्तिक माहिती',
      contact: 'संपर्क',
      madeOn: '{date} रोजी बनवला',
      copyFor: 'प्रोफाइल क्र. {number} साठीची प्रत. कृपया पुढे पाठवू नका.',
    },
  },
};
