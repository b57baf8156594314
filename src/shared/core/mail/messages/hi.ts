export const hi = {
  errors: {
    mailOutdated: 'इस मेल में लिखी बात अब लागू नहीं होती, इसलिए यह नहीं भेजा जाएगा।',
    mailNotRetryable: 'वही मेल दोबारा भेजा जा सकता है जो कतार में है या फ़ेल हुआ है।',
  },
  mail: {
    title: 'मेल',
    search: 'ईमेल पता',
    empty: 'साइट का बनाया हर ईमेल यहाँ दिखता है।',
    to: 'किसे',
    subject: 'विषय',
    queued: 'कतार में लगा',
    status: {
      waiting: 'कतार में',
      sent: 'भेजा गया',
      failed: 'फ़ेल',
      skipped: 'नहीं भेजा',
    },
    skipped: 'उस समय मेल सेट अप नहीं था',
    attempts: '{count, plural, one {# कोशिश} other {# कोशिशों}} के बाद: {reason}',
    retry: 'फिर भेजें',
    retried: 'फिर कतार में लगा दिया',
    test: 'टेस्ट मेल भेजें',
    tested: 'आपके लिए टेस्ट मेल कतार में है',
  },
  log: {
    mail: {
      retried: '{name} का मेल फिर कतार में लगाया गया',
      tested: 'टेस्ट मेल कतार में लगाया गया',
    },
  },
  letter: {
    greeting: 'नमस्ते {name} जी,',
    contact: 'कुछ पूछना हो, तो {phone} पर फ़ोन करें या {email} पर लिखें।',
    handover:
      'इस लिंक से {association} में बनी आपकी विवाह प्रोफ़ाइल आपके अपने खाते में आ जाएगी। खाता न हो, तो पहले रजिस्टर करें। यह 7 दिन के अंदर, एक ही बार चलेगा।',
    suspendedAfterReport: 'समिति इस प्रोफ़ाइल के बारे में आई एक शिकायत की जाँच कर रही है।',
    suspensionPassedOn: 'इस खाते की प्रोफ़ाइल {number} सस्पेंड रहते हुए हटाई गई थी।',
    reportedProfileSuspended: 'प्रोफ़ाइल सस्पेंड कर दी गई है।',
    serverOperator: 'सर्वर संचालक',
  },
  mails: {
    test: {
      subject: '{association} से टेस्ट मेल',
      text: 'यह मेल आप तक पहुँच गया, यानी मेल की सेटिंग ठीक चल रही है।',
      action: 'मेल की कतार देखें',
    },
  },
};
