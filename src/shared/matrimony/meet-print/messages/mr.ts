export const mr = {
  errors: {
    meetPdfInMaking: 'दुसरी PDF तयार होत आहे. ती होईपर्यंत थांबा, किंवा ती थांबवा.',
    meetPdfTooEarly: 'अजून कोणालाही क्रमांक मिळालेला नाही. आधी मेळाव्याच्या पानावर क्रमांक द्या.',
    meetPdfEmpty: 'यात छापण्यासाठी कोणीही नाही',
    noBadgeWithNumber: 'येणाऱ्या कोणत्याही उमेदवाराचा हा क्रमांक नाही',
  },
  meetPrint: {
    title: 'मेळाव्याची छपाई',
    summary: 'पुस्तिका, बॅज आणि सूत्रसंचालकाची यादी',
    kinds: {
      booklet: 'पुस्तिका',
      supplement: 'पुरवणी',
      badges: 'बॅज',
      lateBadges: 'उशिरा नोंदलेल्यांचे बॅज',
      hostSheet: 'सूत्रसंचालकाची यादी',
    },
    holds: {
      booklet: '{count, number} जणांनी यात छापण्यास संमती दिली आहे.',
      supplement: 'उशिरा नोंदलेले आणि संमती दिलेले: {count, number}.',
      badges: 'एकूण {count, number}, एका A4 पानावर आठ.',
      lateBadges: '{count, number} जणांनी उशिरा नोंद केली.',
      hostSheet: '{count, number} जणांनी मंचावर येण्यास संमती दिली आहे.',
    },
    make: 'PDF तयार करा',
    makeAgain: 'पुन्हा तयार करा',
    lacks: 'ही तयार झाल्यानंतर आलेले {count, number} जण यात नाहीत.',
    failed: 'ही पूर्ण होऊ शकली नाही. कृपया पुन्हा तयार करा.',
    design: 'पुस्तिकेचा कागद, तपशील आणि प्रायोजक <link>जतन केलेल्या रचनेतून</link> घेतले जातात.',
    printBadge: 'बॅज छापा',
    withoutPhoto: '{count, number} जणांचा फोटो छापला जाणार नाही.',
  },
  log: {
    meetPrint: {
      made: 'मेळाव्याच्या {count, number} उमेदवारांची PDF तयार केली',
      downloaded: 'मेळाव्याच्या {count, number} उमेदवारांची PDF डाउनलोड केली',
      deleted: 'मेळाव्याची एक PDF हटवली',
      withdrawn: 'मेळाव्याची एक PDF हटवली, कारण त्यातील कोणालातरी आता छापता येणार नाही',
      badgeMade: '{title} साठी क्रमांक {number} चा बॅज तयार केला',
    },
  },
};
