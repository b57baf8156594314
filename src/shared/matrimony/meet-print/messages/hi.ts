export const hi = {
  errors: {
    meetPdfInMaking: 'एक और PDF बन रही है। उसके बनने तक रुकें, या उसे रोक दें।',
    meetPdfTooEarly: 'अभी किसी को नंबर नहीं मिला है। पहले सम्मेलन के पेज पर नंबर दें।',
    meetPdfEmpty: 'इसमें छापने के लिए कोई नहीं है',
    noBadgeWithNumber: 'आने वाले किसी उम्मीदवार का यह नंबर नहीं है',
  },
  meetPrint: {
    title: 'सम्मेलन की छपाई',
    summary: 'पुस्तिका, बैज और संचालक की सूची',
    kinds: {
      booklet: 'पुस्तिका',
      supplement: 'पूरक पुस्तिका',
      badges: 'बैज',
      lateBadges: 'देर से जुड़े लोगों के बैज',
      hostSheet: 'संचालक की सूची',
    },
    holds: {
      booklet: '{count, number} ने इसमें छपने की सहमति दी है।',
      supplement: 'देर से जुड़े और सहमत: {count, number}।',
      badges: 'कुल {count, number}, एक A4 पन्ने पर आठ।',
      lateBadges: '{count, number} देर से जुड़े।',
      hostSheet: '{count, number} ने मंच पर आने की सहमति दी है।',
    },
    make: 'PDF बनाएँ',
    makeAgain: 'फिर से बनाएँ',
    lacks: 'इसके बनने के बाद जुड़े {count, number} इसमें नहीं हैं।',
    failed: 'यह पूरी नहीं बन सकी। कृपया फिर से बनाएँ।',
    design: 'पुस्तिका का काग़ज़, ब्योरा और प्रायोजक <link>सहेजे हुए डिज़ाइन</link> से लिए जाते हैं।',
    printBadge: 'बैज छापें',
    withoutPhoto: '{count, number} की फ़ोटो नहीं छपेगी।',
  },
  log: {
    meetPrint: {
      made: 'सम्मेलन के {count, number} उम्मीदवारों की PDF बनाई गई',
      downloaded: 'सम्मेलन के {count, number} उम्मीदवारों की PDF डाउनलोड की गई',
      deleted: 'सम्मेलन की एक PDF हटाई गई',
      withdrawn: 'सम्मेलन की एक PDF हटाई गई, क्योंकि उसमें से किसी को अब छापा नहीं जा सकता',
      badgeMade: '{title} के लिए नंबर {number} का बैज बनाया गया',
    },
  },
};
