export const hi = {
  eventFees: {
    title: 'कार्यक्रम शुल्क',
    towards: '{title} का शुल्क',
    heads: '{count, plural, one {# व्यक्ति} other {# लोग}}',
    rest: '{amount} में से बाकी',
    pay: '{amount} भरें',
    owed: '{amount} भरना बाकी है। आपके पहुँचने से पहले समिति उन सीटों को छोड़ सकती है जिनका शुल्क नहीं आया।',
    claimed: 'कोषाध्यक्ष आपके {amount} के भुगतान की जाँच कर रहे हैं।',
    paid: '{amount} भर दिए',
    toRefund: 'आपके {amount} लौटाने बाकी हैं। कोषाध्यक्ष को बता दिया गया है।',
    kept: '{amount} वापस नहीं होंगे।',
    receipts: 'अपने भुगतान देखें',
    refunds: {
      title: 'लौटाने की रकम',
      lead: 'कार्यक्रम का वह शुल्क जो आ चुका है पर अब बनता नहीं। रकम लौटाएँ, फिर भुगतान पर दर्ज करें।',
      empty: 'कोई रकम लौटानी नहीं है।',
      total: '{count, plural, one {# भुगतान} other {# भुगतानों}} पर {amount} लौटाने हैं',
      owed: 'इसमें से {amount} लौटाने हैं।',
      causes: {
        cancelled: 'कार्यक्रम रद्द हो गया।',
        withdrew: 'उन्होंने अपनी सीटें छोड़ दीं।',
        overpaid: 'जितने आ रहे हैं, उससे ज़्यादा का शुल्क भरा है।',
      },
      keep: 'वापस न करें',
      keepConfirm:
        '{name} के शुल्क में से {amount} संस्था रखेगी, और यह लौटाने की सूची से हट जाएगा। उन्हें आपके कारण के साथ बताया जाएगा।',
      keptDone: 'बिना वापसी के निपटाया',
    },
  },
  errors: {
    refundChanged: 'इस भुगतान पर लौटाने की रकम बदल गई है। कृपया फिर से देखें।',
    noFeeWhileWaiting: 'प्रतीक्षा सूची में रहते हुए शुल्क नहीं भरना है। सीटें मिलने पर भरें।',
  },
  log: {
    payment: {
      feeKept: '{title} के लिए {name} के शुल्क में से {amount} वापस नहीं होंगे: {reason}',
    },
  },
  mails: {
    eventFeeKept: {
      subject: '{title} के आपके शुल्क के बारे में',
      text: '{title} के आपके शुल्क में से {amount} वापस नहीं होंगे। कारण: {reason}',
      action: 'अपने भुगतान देखें',
    },
  },
  overview: {
    waits: {
      eventRefunds: '{count, plural, one {# कार्यक्रम शुल्क लौटाना है} other {# कार्यक्रम शुल्क लौटाने हैं}}',
    },
  },
};
