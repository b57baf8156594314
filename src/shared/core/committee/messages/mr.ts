export const mr = {
  errors: {
    roleRequired: 'किमान एक भूमिका निवडा.',
    onlyMembersAdmin: '{name} यांना अजून मंजुरी मिळालेली नाही. फक्त सभासदांनाच ॲडमिन करता येते.',
    alreadyAdmin: '{name} आधीच ॲडमिन आहेत.',
    noLongerAdmin: '{name} आता ॲडमिन नाहीत. आणखी काही करायचे बाकी नाही.',
    lastAdmin: 'मंडळाला किमान एक ॲडमिन हवाच. आधी दुसऱ्या कोणाला तरी ॲडमिन करा.',
    removeAdminFailed: 'ॲडमिन काढता आले नाहीत. कृपया पुन्हा प्रयत्न करा.',
    addAdminFailed: 'ॲडमिन जोडता आले नाहीत. कृपया पुन्हा प्रयत्न करा.',
    emailOrUsernameRequired: 'ईमेल किंवा युजरनेम लिहा',
  },
  admins: {
    title: 'ॲडमिन',
    search: 'नाव, युजरनेम किंवा ईमेल',
    joinDate: 'सामील झाल्याची तारीख',
    addedBy: 'कोणी जोडले',
    login: 'ईमेल किंवा युजरनेम',
    loginHint: 'ते आधीच सभासद असायला हवेत.',
    add: 'ॲडमिन जोडा',
    named: '{name} ({login})',
    addConfirm: '{name} यांना सर्व खाती आणि प्रोफाइल पाहता येतील आणि तुम्ही करू शकता ते सर्व करता येईल.',
    roles: 'भूमिका',
    rolesConfirm: '{name} यांना या भूमिका मिळतील: {roles}.',
    change: 'भूमिका बदला',
    changeConfirm: '{name} यांच्याकडे फक्त इथे निवडलेल्या भूमिका राहतील.',
    added: 'ॲडमिन जोडले',
    removeConfirm: '{name} यापुढे ॲडमिन राहणार नाहीत. त्यांचे सभासदत्व कायम राहील.',
    removed: 'ॲडमिन काढले',
  },
  log: {
    admin: {
      added: '{name} यांना ॲडमिन केले',
      rolesGiven: '{name} यांना या भूमिका दिल्या: {fields}',
      limited: '{name} यांना फक्त पेमेंटसाठी ॲडमिन केले',
      removed: '{name} आता ॲडमिन नाहीत',
    },
  },
  mails: {
    rolesGiven: {
      subject: 'समितीतील तुमच्या भूमिका',
      text: '{admin} यांनी तुम्हाला {association} मध्ये या भूमिका दिल्या आहेत: {fields}.',
      action: 'ॲडमिनची पाने उघडा',
    },
    adminLimited: {
      subject: 'तुम्ही आता पेमेंटसाठी ॲडमिन आहात',
      text: '{admin} यांनी तुम्हाला फक्त पेमेंटसाठी {association} चे ॲडमिन केले आहे.',
      action: 'ॲडमिनची पाने उघडा',
    },
    adminAdded: {
      subject: 'तुम्ही आता ॲडमिन आहात',
      text: '{admin} यांनी तुम्हाला {association} चे ॲडमिन केले आहे.',
      action: 'ॲडमिनची पाने उघडा',
    },
    adminRemoved: {
      subject: 'तुम्ही आता ॲडमिन नाही',
      text: '{admin} यांनी तुम्हाला {association} च्या ॲडमिनमधून काढले आहे. तुमचे सभासदत्व कायम आहे.',
      action: 'माझे मुख्य पान उघडा',
    },
    roleChangedForAdmins: {
      subject: '{name} यांचे ॲडमिनचे अधिकार बदलले',
      text: '{admin} यांनी {name} यांना {role, select, admin {सर्व अधिकारांसह ॲडमिन केले आहे} treasurer {फक्त पेमेंटसाठी ॲडमिन केले आहे} some {या भूमिका दिल्या आहेत: {fields}} other {ॲडमिनमधून काढले आहे}}.',
      action: 'ॲडमिनची यादी पहा',
    },
  },
  labels: {
    role: {
      admin: 'ॲडमिन',
      secretary: 'सचिव',
      treasurer: 'खजिनदार',
    },
  },
  roleDescriptions: {
    admin: 'भूमिका, सेटिंग्ज आणि बॅकअपसह सर्व काही.',
    secretary:
      'सभासदांना मंजुरी देणे, कुटुंब नोंदवही ठेवणे, आणि सूचना व कार्यक्रम प्रसिद्ध करणे. प्रोफाइल आणि हिशेब दिसत नाहीत.',
    treasurer: 'पेमेंट, वर्गणी, देणग्या आणि वर्षाच्या हिशेबाचे काम. सभासदांची नावे आणि फोन दिसतात, पण प्रोफाइल नाहीत.',
  },
  overview: {
    tiles: {
      admin: {
        title: 'ॲडमिन',
        text: 'समितीत {count, number} जण',
      },
    },
    steps: {
      secondAdmin: {
        title: 'पूर्ण अधिकारांचा दुसरा ॲडमिन नेमा',
        why: 'तुमचा पासवर्ड हरवला तर उपयोगी',
      },
    },
  },
};
