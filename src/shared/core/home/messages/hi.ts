export const hi = {
  home: {
    title: 'होम',
    welcome: '{association} में आपका स्वागत है',
    adminLead:
      '{count, plural, =0 {आपका कोई काम बाकी नहीं है।} one {समिति का # काम बाकी है।} other {समिति के # काम बाकी हैं।}}',
    adminUnknown: 'समिति के कौन-से काम बाकी हैं, यह अभी पता नहीं चल पाया।',
    adminLink: 'एडमिन पैनल खोलें',
  },
};
