export const mr = {
  overview: {
    title: 'ॲडमिन आढावा',
    back: 'ॲडमिन आढावा',
    noMail:
      'ईमेलची सोय चालू नाही, त्यामुळे कोणालाही ईमेल जात नाहीत. बाकी सगळे चालते: सभासदांना निरोप त्यांच्या मुख्य पानावर दिसतात आणि तुम्ही त्यांना WhatsApp वर कळवू शकता. ईमेल पाठवायचे असतील, तर सर्व्हर सांभाळणाऱ्यांना SMTP_URL सेट करायला सांगा.',
    waiting: '{count, number} बाकी',
    failed: '{count, number} अयशस्वी',
    clear: 'काही बाकी नाही',
    tiles: {
      user: {
        title: 'युजर',
        text: '{count, plural, other {# सभासद}}',
      },
      payments: {
        title: 'पेमेंट',
        text: '{count, plural, other {# मंजूर पेमेंट}}',
      },
      matrimony: {
        title: 'वधू-वर',
        text: '{count, plural, other {# मंजूर प्रोफाइल}}',
      },
      roll: {
        title: 'सभासद यादी',
        text: 'सभासदांचे इम्पोर्ट, आमंत्रण आणि एक्सपोर्ट',
      },
      booklet: {
        title: 'पुस्तिका',
        text: 'छापील परिचय पुस्तिका',
      },
      reports: {
        title: 'तक्रारी',
        text: 'सभासदांकडून {count, plural, one {# तक्रार} other {# तक्रारी}}',
      },
      mail: {
        title: 'ईमेल',
        text: 'रांगेतले, पाठवलेले आणि अयशस्वी',
      },
      admin: {
        title: 'ॲडमिन',
        text: '{count, plural, other {# ॲडमिन}}',
      },
      logs: {
        title: 'नोंदी',
        text: '{count, plural, one {# नोंद} other {# नोंदी}}',
      },
      info: {
        title: 'माहिती',
        text: '{fee} फी, संपर्क आणि सेटिंग्ज',
      },
    },
    couples:
      'आतापर्यंत {married, plural, one {# लग्न झाले} other {# लग्ने झाली}} आणि {engaged, plural, one {# लग्न ठरले} other {# लग्ने ठरली}}',
    changed: '{count, plural, other {# मंजूर प्रोफाइलमध्ये}} नाव, फोटो किंवा फोन बदलला आहे',
    chart: {
      title: 'दर महिन्याची नोंदणी आणि मंजुरी',
      registered: 'नोंदणी',
      approved: 'मंजूर',
      month: '{month}: नोंदणी {registered, number}, मंजूर {approved, number}',
    },
  },
};
