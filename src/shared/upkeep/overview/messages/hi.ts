export const hi = {
  overview: {
    title: 'एडमिन पैनल',
    back: 'एडमिन पैनल',
    noMail:
      'मेल सेट अप नहीं है, इसलिए किसी को ईमेल नहीं जाता। बाकी सब चल रहा है: सदस्यों को संदेश उनके होम पेज पर दिखते हैं, और आप उन्हें WhatsApp पर बता सकते हैं। मेल भेजने के लिए सर्वर सँभालने वाले से SMTP_URL सेट करने को कहें।',
    waiting: '{count, number} बाकी',
    failed: '{count, number} फ़ेल',
    clear: 'कुछ बाकी नहीं',
    tiles: {
      user: {
        title: 'यूज़र',
        text: '{count, plural, one {# सदस्य} other {# सदस्य}}',
      },
      payments: {
        title: 'भुगतान',
        text: '{count, plural, one {# मंज़ूर भुगतान} other {# मंज़ूर भुगतान}}',
      },
      matrimony: {
        title: 'रिश्ते',
        text: '{count, plural, one {# मंज़ूर प्रोफ़ाइल} other {# मंज़ूर प्रोफ़ाइल}}',
      },
      roll: {
        title: 'सदस्य सूची',
        text: 'सदस्यों का इंपोर्ट, निमंत्रण और एक्सपोर्ट',
      },
      booklet: {
        title: 'पत्रिका',
        text: 'छपने वाली परिचय पत्रिका',
      },
      reports: {
        title: 'शिकायतें',
        text: 'सदस्यों की {count, plural, one {# शिकायत} other {# शिकायतें}}',
      },
      mail: {
        title: 'मेल',
        text: 'कतार वाले, भेजे गए और फ़ेल हुए मेल',
      },
      admin: {
        title: 'एडमिन',
        text: '{count, plural, one {# एडमिन} other {# एडमिन}}',
      },
      logs: {
        title: 'लॉग',
        text: '{count, plural, one {# एंट्री} other {# एंट्री}}',
      },
      info: {
        title: 'जानकारी',
        text: '{fee} की फ़ीस, संपर्क और सेटिंग',
      },
    },
    couples:
      'अब तक {married, plural, one {# शादी} other {# शादियाँ}} और {engaged, plural, one {# सगाई} other {# सगाइयाँ}}',
    changed: '{count, plural, one {# मंज़ूर प्रोफ़ाइल} other {# मंज़ूर प्रोफ़ाइल}} में नाम, फ़ोटो या फ़ोन बदला है',
    chart: {
      title: 'हर महीने के रजिस्ट्रेशन और मंज़ूरियाँ',
      registered: 'रजिस्ट्रेशन',
      approved: 'मंज़ूर',
      month: '{month}: {registered, number} रजिस्ट्रेशन, {approved, number} मंज़ूर',
    },
  },
};
