export const mr = {
  errors: {
    companionsInvalid: '0 ते 10 मधील पूर्ण संख्या लिहा',
    bookletClosesAfterMeet: 'पुस्तिकेची शेवटची तारीख मेळाव्यानंतरची असू शकत नाही',
    bookletClosesInPast: 'हा दिवस उलटून गेला आहे, त्यामुळे पुस्तिकेत कोणीच येणार नाही',
    meetProfileNotYours: 'हे प्रोफाइल तुमच्या खात्यात नाही, किंवा मंजुरीसाठी पाठवलेले नाही. काहीही बदलले नाही.',
    meetNeedsOpenProfile: 'थांबवलेले किंवा बंद नसलेल्या मंजूर प्रोफाइलचीच नोंदणी होऊ शकते.',
    meetCannotArrive:
      '{state, select, waiting {हा उमेदवार अजून जागेच्या प्रतीक्षेत आहे. आधी मेळाव्याच्या जागा वाढवा.} hidden {हे प्रोफाइल लपलेले आहे. आधी ते पुन्हा दाखवावे लागेल.} other {या उमेदवाराने नाव मागे घेतले होते. आधी पुन्हा नोंदणी करा.}}',
  },
  log: {
    meet: {
      bookletDay:
        '{day, select, none {“{title}” च्या पुस्तिकेला आता शेवटची तारीख नाही} other {“{title}” च्या पुस्तिकेची शेवटची तारीख आता {day} आहे}}',
      frozen: '“{title}” ची यादी पक्की केली. दिलेले क्रमांक: {count, number}',
      registered: '{name} यांच्या प्रोफाइल {number} ची “{title}” साठी नोंदणी झाली. सोबत येणारे: {count, number}',
      companions: '“{title}” मध्ये प्रोफाइल {number} सोबत येणारे आता {count, number} आहेत',
      agreed:
        '“{title}” मध्ये प्रोफाइल {number} साठी {part, select, booklet {पुस्तिकेची} stage {मंचाची} other {पडद्यावरील फोटोची}} संमती दिली',
      tookBack:
        '“{title}” मध्ये प्रोफाइल {number} साठी {part, select, booklet {पुस्तिकेची} stage {मंचाची} other {पडद्यावरील फोटोची}} संमती मागे घेतली',
      word: '“{title}” मधील प्रोफाइल {number} ची नोंदणी {givenBy} यांच्या सांगण्यावरून जतन केली',
      withdrawn: '{name} यांच्या प्रोफाइल {number} चे नाव “{title}” मधून मागे घेतले',
      arrived: '“{title}” मध्ये प्रोफाइल {number} ची उपस्थिती नोंदवली',
      arrivalUndone: '“{title}” मधील प्रोफाइल {number} ची उपस्थिती काढली',
      exported: '“{title}” च्या उमेदवारांची यादी डाउनलोड केली',
    },
  },
  mails: {
    meetNumbered: {
      subject: '{title} मधील तुमचा क्रमांक',
      text: '“{title}” मध्ये {candidate} यांचा क्रमांक {serial} आहे. स्वागत कक्षात हाच क्रमांक सांगा.',
      action: 'मेळावा उघडा',
    },
    meetWordRecorded: {
      subject: '{title} साठी तुमची नोंदणी',
      text: '{givenBy} यांच्या सांगण्यावरून {convenor} यांनी “{title}” साठी {candidate} यांची नोंदणी जतन केली. पुस्तिका, मंच आणि पडद्यासाठीची संमती तपासा. कोणी सांगितले नसेल तर ती बदला आणि समितीला कळवा.',
      action: 'नोंदणी तपासा',
    },
    meetWithdrawn: {
      subject: '{title} मधून नाव मागे घेतले',
      text: '{convenor} यांनी “{title}” मधून {candidate} यांचे नाव मागे घेतले. तुम्ही तसे सांगितले नसेल तर समितीला कळवा.',
      action: 'मेळावा उघडा',
    },
  },
  overview: {
    tiles: {
      meet: {
        title: 'परिचय मेळावा',
        text: 'नोंदणी, स्वागत कक्ष आणि मंच',
      },
    },
    waits: {
      meetsToFreeze: '{count, number} मेळाव्याचे क्रमांक द्यायचे आहेत',
    },
  },
  meet: {
    yes: 'होय',
    no: 'नाही',
    serial: 'क्रमांक',
    town: 'गाव',
    family: 'कुटुंब',
    companions: 'सोबत येणारे',
    genders: {
      Female: 'युवती',
      Male: 'युवक',
    },
    states: {
      registered: 'नोंदणी झाली',
      waiting: 'जागेच्या प्रतीक्षेत',
      hidden: 'प्रोफाइल लपलेले',
      withdrawn: 'नाव मागे घेतले',
    },
    filters: {
      arrived: 'आले',
      notArrived: 'अजून आले नाहीत',
      late: 'पुरवणी',
      booklet: 'पुस्तिका',
      stage: 'मंच',
      screenPhoto: 'पडद्यावर फोटो',
    },
  },
};
