export const mr = {
  home: {
    title: 'मुख्य पान',
    welcome: '{association} मध्ये तुमचे स्वागत आहे',
    adminLead:
      '{count, plural, =0 {तुमच्याकडे कोणतेही काम बाकी नाही.} one {समितीकडे # काम बाकी आहे.} other {समितीकडे # कामे बाकी आहेत.}}',
    adminUnknown: 'समितीची बाकी कामे दाखवता आली नाहीत.',
    adminLink: 'ॲडमिन आढावा उघडा',
  },
};
