export const hi = {
  labels: {
    settings: {
      hasEvents: 'कार्यक्रम',
    },
    event: {
      title: 'कार्यक्रम का नाम',
      text: 'विवरण',
      startsAt: 'शुरुआत',
      endsAt: 'समाप्ति',
      venue: 'स्थान',
      capacity: 'सीटें',
      repliesCloseAt: 'जवाब देने का आख़िरी समय',
      isPublic: 'बिना लॉग-इन वालों को भी दिखाएँ',
      adultFeePaise: 'एक वयस्क का शुल्क (₹)',
      childFeePaise: 'एक बच्चे का शुल्क (₹)',
      guestFeePaise: 'एक मेहमान का शुल्क (₹)',
    },
  },
  errors: {
    eventTitleRequired: 'कार्यक्रम का नाम लिखें',
    eventVenueRequired: 'स्थान लिखें',
    eventStartUnreadable: 'शुरुआत की सही तारीख़ और समय लिखें',
    eventEndUnreadable: 'समाप्ति की सही तारीख़ और समय लिखें',
    eventCloseUnreadable: 'जवाब बंद होने की सही तारीख़ और समय लिखें, या खाली छोड़ें',
    eventInPast: 'यह समय बीत चुका है। तारीख़ और साल जाँचें।',
    eventEndsBeforeStart: 'समाप्ति का समय शुरुआत के बाद होना चाहिए',
    eventClosesAfterEnd: 'जवाब का आख़िरी समय कार्यक्रम की समाप्ति के बाद नहीं हो सकता',
    eventClosesInPast: 'यह समय बीत चुका है, इसलिए कोई जवाब नहीं दे पाएगा',
    eventCapacityInvalid: '1 से 1,00,000 तक की पूरी संख्या लिखें, या सीमा न हो तो खाली छोड़ें',
    eventFeeInvalid: '₹1,00,000 तक की राशि लिखें, या निःशुल्क हो तो खाली छोड़ें',
    headsInvalid: '0 से 50 तक की पूरी संख्या लिखें',
    eventIsCancelled: 'यह कार्यक्रम रद्द हो गया है।',
    eventIsOver: 'यह कार्यक्रम हो चुका है।',
    eventRepliesClosed: 'जवाब देने का समय निकल गया है। और लोग आना चाहें तो समिति से पूछें।',
    eventRepliesElsewhere: 'इस कार्यक्रम का पंजीकरण अलग से होता है। इसके लिए इसका पेज खोलें।',
    eventReplyNeedsAdult: 'जवाब परिवार के किसी वयस्क को देना होगा।',
    eventReplyChanged: 'किसी ने अभी आपके परिवार का जवाब बदला है। उसे देखें, और आपका जवाब अब भी सही हो तो फिर भेजें।',
    eventSeatsShort:
      '{free, plural, =0 {सब सीटें भर गई हैं} one {केवल # सीट और खाली है} other {केवल # सीटें और खाली हैं}}। आपकी पहले की सीटें ({held, number}) बनी रहेंगी।',
  },
  log: {
    event: {
      created: 'कार्यक्रम “{title}” प्रकाशित हुआ',
      edited: 'कार्यक्रम “{title}” बदला गया: {fields}',
      cancelled: 'कार्यक्रम “{title}” रद्द हुआ: {reason}',
    },
  },
  mails: {
    eventChanged: {
      subject: 'नया समय या स्थान: {title}',
      text: '“{title}” का समय अब {when} और स्थान {venue} है। आपका जवाब वही है। ज़रूरत हो तो बदल दें।',
      action: 'कार्यक्रम खोलें',
    },
    eventCancelled: {
      subject: 'रद्द: {title}',
      text: '“{title}” ({when}) रद्द हो गया है। कारण: {reason}',
      action: 'कार्यक्रम खोलें',
    },
    eventSeated: {
      subject: 'आपको सीटें मिल गईं: {title}',
      text: '“{title}” में सीटें खाली हुईं और आपको मिल गई हैं। अब न आ सकें तो जवाब बदल दें, ताकि दूसरा परिवार आ सके।',
      action: 'कार्यक्रम खोलें',
    },
  },
};
