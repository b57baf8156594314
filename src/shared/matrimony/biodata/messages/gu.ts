export const gu = {
  print: {
    biodata: {
      download: 'બાયોડેટા ડાઉનલોડ કરો',
      share: 'WhatsApp પર મોકલો',
      shareText: 'આ પ્રોફાઇલ જોઈ લેશો. લૉગ ઇન કર્યા પછી ખૂલશે: {link}',
    },
  },
  pdf: {
    fields: {
      horoscope: 'કુંડળી',
    },
    biodata: {
      title: 'બાયોડેટા',
      personal: 'અંગત વિગતો',
      contact: 'સંપર્ક',
      madeOn: '{date}ના રોજ બનાવ્યો',
      copyFor: 'પ્રોફાઇલ નં. {number} માટેની નકલ. આગળ ન મોકલવા વિનંતી.',
    },
  },
};
