export const hi = {
  errors: {
    companionsInvalid: '0 से 10 तक की पूरी संख्या लिखें',
    bookletClosesAfterMeet: 'पत्रिका की आखिरी तारीख सम्मेलन के बाद की नहीं हो सकती',
    bookletClosesInPast: 'यह दिन बीत चुका है, इसलिए पत्रिका में कोई नहीं आ पाएगा',
    meetProfileNotYours: 'यह प्रोफ़ाइल आपके खाते में नहीं है, या मंज़ूरी के लिए नहीं भेजी गई है। कुछ नहीं बदला गया।',
    meetNeedsOpenProfile: 'पंजीकरण सिर्फ़ उस मंज़ूर प्रोफ़ाइल का हो सकता है जो रुकी या बंद न हो।',
    meetCannotArrive:
      '{state, select, waiting {यह प्रत्याशी अभी सीट की प्रतीक्षा में है। पहले सम्मेलन में सीटें बढ़ाएँ।} hidden {यह प्रोफ़ाइल छिपी है। पहले इसे फिर से दिखाना होगा।} other {इस प्रत्याशी ने नाम वापस लिया था। पहले फिर से पंजीकरण करें।}}',
  },
  log: {
    meet: {
      bookletDay:
        '{day, select, none {“{title}” की पत्रिका की अब कोई आखिरी तारीख नहीं है} other {“{title}” की पत्रिका की आखिरी तारीख अब {day} है}}',
      frozen: '“{title}” की सूची पक्की की गई। दिए गए क्रमांक: {count, number}',
      registered: '{name} की प्रोफ़ाइल {number} का “{title}” के लिए पंजीकरण हुआ। साथ आने वाले: {count, number}',
      companions: '“{title}” में प्रोफ़ाइल {number} के साथ आने वाले अब {count, number} हैं',
      agreed:
        '“{title}” में प्रोफ़ाइल {number} के लिए {part, select, booklet {पत्रिका} stage {मंच} other {परदे पर फ़ोटो}} की सहमति दी गई',
      tookBack:
        '“{title}” में प्रोफ़ाइल {number} के लिए {part, select, booklet {पत्रिका} stage {मंच} other {परदे पर फ़ोटो}} की सहमति वापस ली गई',
      word: '“{title}” में प्रोफ़ाइल {number} का पंजीकरण {givenBy} के कहने पर सहेजा गया',
      withdrawn: '{name} की प्रोफ़ाइल {number} का नाम “{title}” से वापस लिया गया',
      arrived: '“{title}” में प्रोफ़ाइल {number} का आना दर्ज हुआ',
      arrivalUndone: '“{title}” में प्रोफ़ाइल {number} की हाज़िरी हटाई गई',
      exported: '“{title}” के प्रत्याशियों की सूची डाउनलोड की गई',
    },
  },
  mails: {
    meetNumbered: {
      subject: '{title} में आपका क्रमांक',
      text: '“{title}” में {candidate} का क्रमांक {serial} है। स्वागत कक्ष पर यही क्रमांक बताएँ।',
      action: 'सम्मेलन खोलें',
    },
    meetWordRecorded: {
      subject: '{title} के लिए आपका पंजीकरण',
      text: '{convenor} ने {givenBy} के कहने पर “{title}” के लिए {candidate} का पंजीकरण सहेजा। पत्रिका, मंच और परदे की सहमतियाँ देख लें। अगर किसी ने नहीं कहा था, तो इसे बदलें और समिति को बताएँ।',
      action: 'पंजीकरण देखें',
    },
    meetWithdrawn: {
      subject: '{title} से नाम वापस',
      text: '{convenor} ने “{title}” से {candidate} का नाम वापस लिया। अगर आपने ऐसा नहीं कहा था, तो समिति को बताएँ।',
      action: 'सम्मेलन खोलें',
    },
  },
  overview: {
    tiles: {
      meet: {
        title: 'परिचय सम्मेलन',
        text: 'पंजीकरण, स्वागत कक्ष और मंच',
      },
    },
    waits: {
      meetsToFreeze: '{count, number} सम्मेलन में क्रमांक देने बाकी हैं',
    },
  },
  meet: {
    yes: 'हाँ',
    no: 'नहीं',
    serial: 'क्रमांक',
    town: 'शहर',
    family: 'परिवार',
    companions: 'साथ आने वाले',
    genders: {
      Female: 'युवतियाँ',
      Male: 'युवक',
    },
    states: {
      registered: 'पंजीकृत',
      waiting: 'सीट की प्रतीक्षा में',
      hidden: 'प्रोफ़ाइल छिपी है',
      withdrawn: 'नाम वापस',
    },
    filters: {
      arrived: 'आ गए',
      notArrived: 'अभी नहीं आए',
      late: 'पूरक पत्रिका',
      booklet: 'पत्रिका',
      stage: 'मंच',
      screenPhoto: 'परदे पर फ़ोटो',
    },
  },
};
