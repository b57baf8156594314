export const hi = {
  overview: {
    title: 'एडमिन पैनल',
    waiting: '{count, number} बाकी',
    failed: '{count, number} फ़ेल',
    clear: 'कुछ बाकी नहीं',
    chart: {
      title: 'हर महीने के रजिस्ट्रेशन और मंज़ूरियाँ',
      registered: 'रजिस्ट्रेशन',
      approved: 'मंज़ूर',
      month: '{month}: {registered, number} रजिस्ट्रेशन, {approved, number} मंज़ूर',
    },
    toDo: 'आपके लिए बाकी काम',
    nothingToDo: 'आपके लिए कोई काम बाकी नहीं है।',
    checklist: {
      title: 'शुरुआत के काम',
      progress: '{total, number} में से {done, number} पूरे',
      done: 'हो गया',
      putAway: 'यह सूची छिपाएँ',
      isPutAway: 'सूची छिपा दी। "जानकारी" पेज से इसे वापस ला सकते हैं।',
    },
    groups: {
      members: 'सदस्य',
      money: 'हिसाब-किताब',
      committee: 'साइट का कामकाज',
    },
    off: {
      title: 'जो बंद हैं',
      lead: 'सदस्यों को ये नहीं दिखते।',
      choose: 'चुनें कि क्या चालू करना है',
    },
  },
};
