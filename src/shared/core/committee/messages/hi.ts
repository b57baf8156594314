export const hi = {
  errors: {
    roleRequired: 'कम से कम एक भूमिका चुनें।',
    onlyMembersAdmin: '{name} की मंज़ूरी अभी बाकी है। सिर्फ़ सदस्य को ही एडमिन बनाया जा सकता है।',
    alreadyAdmin: '{name} पहले से एडमिन हैं।',
    noLongerAdmin: '{name} अब एडमिन नहीं हैं। और कुछ करना बाकी नहीं है।',
    lastAdmin: 'संस्था में कम से कम एक एडमिन रहना ज़रूरी है। पहले किसी और को एडमिन बनाएँ।',
    removeAdminFailed: 'एडमिन को हटाया नहीं जा सका। कृपया फिर कोशिश करें।',
    addAdminFailed: 'एडमिन को जोड़ा नहीं जा सका। कृपया फिर कोशिश करें।',
    emailOrUsernameRequired: 'ईमेल या यूज़रनेम लिखें',
  },
  admins: {
    title: 'एडमिन',
    search: 'नाम, यूज़रनेम या ईमेल',
    joinDate: 'जुड़ने की तारीख',
    addedBy: 'किसने जोड़ा',
    login: 'ईमेल या यूज़रनेम',
    loginHint: 'वे पहले से सदस्य होने चाहिए।',
    add: 'एडमिन जोड़ें',
    named: '{name} ({login})',
    addConfirm: '{name} को हर खाता और प्रोफ़ाइल दिखेगी, और आपके जैसे सारे अधिकार मिलेंगे।',
    roles: 'भूमिकाएँ',
    rolesConfirm: '{name} को ये भूमिकाएँ मिलेंगी: {roles}।',
    change: 'भूमिकाएँ बदलें',
    changeConfirm: '{name} के पास सिर्फ़ वही भूमिकाएँ रहेंगी जो यहाँ चुनी गई हैं।',
    added: 'एडमिन जोड़ा गया',
    removeConfirm: '{name} को एडमिन पद से हटा दिया जाएगा। उनकी सदस्यता बनी रहेगी।',
    removed: 'एडमिन हटाया गया',
  },
  log: {
    admin: {
      added: '{name} को एडमिन बनाया गया',
      rolesGiven: '{name} को ये भूमिकाएँ दी गईं: {fields}',
      limited: '{name} को सिर्फ़ भुगतान के लिए एडमिन बनाया गया',
      removed: '{name} अब एडमिन नहीं हैं',
    },
  },
  mails: {
    rolesGiven: {
      subject: 'समिति में आपकी भूमिकाएँ',
      text: '{admin} ने आपको {association} में ये भूमिकाएँ दी हैं: {fields}।',
      action: 'एडमिन पैनल खोलें',
    },
    adminLimited: {
      subject: 'अब आप भुगतान के लिए एडमिन हैं',
      text: '{admin} ने आपको {association} में सिर्फ़ भुगतान के लिए एडमिन बनाया है।',
      action: 'एडमिन पैनल खोलें',
    },
    adminAdded: {
      subject: 'अब आप एडमिन हैं',
      text: '{admin} ने आपको {association} में एडमिन बनाया है।',
      action: 'एडमिन पैनल खोलें',
    },
    adminRemoved: {
      subject: 'अब आप एडमिन नहीं हैं',
      text: '{admin} ने आपको {association} के एडमिन पद से हटा दिया है। आपकी सदस्यता बनी हुई है।',
      action: 'होम पेज खोलें',
    },
    roleChangedForAdmins: {
      subject: '{name} के एडमिन अधिकार बदले गए',
      text: '{admin} ने {name} को {role, select, admin {सभी अधिकारों वाला एडमिन बनाया है} treasurer {सिर्फ़ भुगतान के लिए एडमिन बनाया है} some {ये भूमिकाएँ दी हैं: {fields}} other {एडमिन पद से हटा दिया है}}।',
      action: 'एडमिन की सूची देखें',
    },
  },
  labels: {
    role: {
      admin: 'एडमिन',
      secretary: 'सचिव',
      treasurer: 'कोषाध्यक्ष',
    },
  },
  roleDescriptions: {
    admin: 'सब कुछ, जिसमें भूमिकाएँ, सेटिंग और बैकअप भी हैं।',
    secretary:
      'सदस्यों को मंज़ूरी देना, परिवार रजिस्टर रखना, और सूचनाएँ व कार्यक्रम प्रकाशित करना। प्रोफ़ाइल और हिसाब नहीं दिखते।',
    treasurer: 'भुगतान, सदस्यता शुल्क, दान और साल के हिसाब का काम। सदस्यों के नाम और फ़ोन दिखते हैं, पर प्रोफ़ाइल नहीं।',
  },
  overview: {
    tiles: {
      admin: {
        title: 'एडमिन',
        text: 'समिति के {count, number} लोग',
      },
    },
    steps: {
      secondAdmin: {
        title: 'पूरे अधिकार वाला दूसरा एडमिन जोड़ें',
        why: 'ताकि आप पासवर्ड भूल जाएँ, तो भी काम न रुके',
      },
    },
  },
};
