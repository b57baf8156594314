export const hi = {
  organising: {
    count: {
      title: 'कुल संख्या',
      coming: '{count, plural, one {व्यक्ति आ रहा है} other {लोग आ रहे हैं}}',
      share: 'कैटरर को भेजें',
      words:
        '{title}\n{when}\n{venue}\n\nवयस्क: {adults, number}\nबच्चे: {children, number}\nमेहमान: {guests, number}\nकुल: {total, number}\n\n{now} तक की संख्या\n{association}',
      families: 'परिवार',
      waitingHeads:
        '{count, plural, one {# और व्यक्ति सीट की प्रतीक्षा में है।} other {# और लोग सीट की प्रतीक्षा में हैं।}}',
    },
    total: 'कुल',
    arrived: 'आ चुके',
    code: 'पास कोड',
    unpaid: 'बाकी शुल्क',
    claimed: 'जाँच में',
    paid: 'भरा',
    filters: {
      going: 'आ रहे हैं',
      waiting: 'प्रतीक्षा में',
      notComing: 'नहीं आ रहे',
      notAnswered: 'जवाब नहीं दिया',
      unpaid: 'शुल्क बाकी',
    },
    list: {
      title: 'जवाब',
      open: 'जवाब देखें',
      all: 'सभी जवाब',
      search: 'किसी का भी नाम',
      empty: 'अभी किसी ने जवाब नहीं दिया।',
      noMatch: 'कोई नहीं मिला। दूसरा नाम या सभी जवाब देखें।',
      hint: 'किसी परिवार की ओर से जवाब देने के लिए उसके किसी भी सदस्य को खोजें।',
      with: 'साथ में {names}',
      owes: '{amount} बाकी',
      claims: '{amount} जाँच में',
      arrived: '{count, number} आ चुके',
      print: 'सूची छापें',
    },
    reply: {
      add: 'जवाब दें',
      change: 'जवाब बदलें',
      title: '{name} की ओर से जवाब',
      save: 'जवाब सेव करें',
      saved: {
        going: '{name}: आ रहे हैं',
        waiting: '{name}: सीटें कम होने से प्रतीक्षा सूची में',
        notComing: '{name}: नहीं आ रहे',
      },
    },
    release: {
      action: 'सीटें छोड़ें',
      confirm:
        '{name} ने {amount} नहीं भरे हैं। उनका जवाब “नहीं आ रहे” हो जाएगा, उन्हें बताया जाएगा, और सीटें प्रतीक्षा करने वालों को मिलेंगी।',
      done: 'सीटें छोड़ दी गईं',
    },
    remind: {
      title: 'WhatsApp पर याद दिलाएँ',
      lead: 'आने वाले हर परिवार को एक संदेश। जिनका लॉग-इन है, उन्हें साइट भी एक दिन पहले याद दिलाती है।',
    },
    pdf: {
      summary:
        '{replies, plural, one {# जवाब} other {# जवाब}}, {heads, plural, one {# व्यक्ति} other {# लोग}}। छपाई {now}: बाद के जवाब और भुगतान इसमें नहीं हैं।',
      page: 'पृष्ठ {page, number} / {pages, number}',
    },
  },
  errors: {
    seatsHeld: 'ये सीटें छोड़ी नहीं जा सकतीं: परिवार ने शुल्क भर दिया है, भरने की सूचना दी है, या वह आ चुका है।',
    nobodyComing: 'अभी कोई नहीं आ रहा, इसलिए छापने को सूची नहीं है।',
    nothingToRemindOf: 'यह कार्यक्रम रद्द या पूरा हो चुका है, इसलिए याद दिलाने को कुछ नहीं है।',
    replyChangedMeanwhile: 'आपके लिखते समय इस परिवार का जवाब बदल गया। इसे बंद करके फिर से देखें।',
  },
  log: {
    organising: {
      exported: '{title} के जवाब स्प्रेडशीट में डाउनलोड किए गए ({count, number})',
      printed: '{title} में आने वालों की सूची छापने के लिए डाउनलोड की गई ({count, number})',
      released: '{amount} न भरने से {title} में {name} की सीटें छोड़ी गईं',
      whatsAppOpened: '{title} की याद दिलाने के लिए WhatsApp खोला गया',
      replied:
        'समिति ने {name} की ओर से {title} का जवाब दिया: {status, select, going {{count, number} आ रहे हैं} waiting {{count, number} प्रतीक्षा में} other {नहीं आ रहे}}',
    },
  },
  mails: {
    eventReminder: {
      subject: 'याद रहे: {title}',
      text: '{title} में आपकी प्रतीक्षा रहेगी: {when}, {venue}। कृपया अपना पास साथ लाएँ।',
      action: 'कार्यक्रम देखें',
    },
    seatsReleased: {
      subject: '{title} की आपकी सीटें छोड़ दी गईं',
      text: '{title} का {amount} शुल्क हमें नहीं मिला, इसलिए आपकी सीटें छोड़ दी गईं। अगर आपने भर दिया है या अब भी आना चाहते हैं, तो समिति को बताएँ।',
      action: 'कार्यक्रम देखें',
    },
    repliedForYou: {
      subject: '{title} के लिए आपका जवाब',
      text: 'समिति ने {title} के लिए आपके परिवार का जवाब दर्ज किया है: {status, select, going {{count, number} आ रहे हैं} waiting {{count, number} प्रतीक्षा सूची में} other {नहीं आ रहे}}।',
      action: 'कार्यक्रम देखें',
    },
    registrationReminder: {
      subject: 'याद रहे: {title}',
      text: '{title} के लिए आपका पंजीकरण है: {when}, {venue}। कृपया अपना पास साथ लाएँ।',
      action: 'अपना पंजीकरण देखें',
    },
  },
  labels: {
    broadcasts: {
      eventReminders: 'कार्यक्रमों की याद',
    },
  },
};
