export const hi = {
  errors: {
    statementNoColumns:
      'तारीख, विवरण और जमा के कॉलम नहीं मिले। बैंक से Excel या CSV स्टेटमेंट जैसा मिला था, वैसा ही अपलोड करें।',
    statementColumnsAlike: 'लगता है "{first}" और "{second}" कॉलम में एक ही जानकारी है। एक को हटा दें।',
    statementDateInvalid: 'लाइन {line}: "{value}" सही तारीख नहीं है। स्टेटमेंट दोबारा डाउनलोड करें।',
    statementMonthFirst:
      'लाइन {line}: {value} में महीना पहले लिखा है। बैंक से स्टेटमेंट जैसा मिला था, Excel में सेव किए बिना वैसा ही अपलोड करें।',
    statementDatesSwapped:
      'लगता है Excel ने दिन और महीने आपस में बदल दिए हैं। बैंक से स्टेटमेंट जैसा मिला था, वैसा ही अपलोड करें।',
    statementAmountInvalid: 'लाइन {line}: "{value}" 1,250.00 जैसी कोई रकम नहीं है। स्टेटमेंट दोबारा डाउनलोड करें।',
    statementRowUnclear: 'लाइन {line} से पता नहीं चलता कि कितना पैसा आया या गया। स्टेटमेंट दोबारा डाउनलोड करें।',
    creditTooSmall: 'इस जमा में से सिर्फ़ {amount} बचे हैं, जो दावे की रकम से कम हैं।',
  },
  statements: {
    open: 'बैंक स्टेटमेंट अपलोड करें',
    title: 'बैंक स्टेटमेंट',
    lead: 'अपने बैंक से स्टेटमेंट Excel या CSV में डाउनलोड करें और यहाँ चुनें। जमा की सिर्फ़ वही एंट्री रखी जाती हैं, जो किसी दावे का भुगतान हों।',
    choose: 'स्टेटमेंट चुनें',
    range: '{from} से {to} तक {count, plural, one {# जमा एंट्री} other {# जमा एंट्री}}',
    noCredits: 'इस फ़ाइल में जमा की कोई एंट्री नहीं है।',
    noClaims: 'कोई दावा बाकी नहीं है।',
    matched: 'मिलान हुआ',
    approveAll: 'मिलान वाले {count, number} मंज़ूर करें',
    approved: '{count, plural, one {# भुगतान मंज़ूर हुआ} other {# भुगतान मंज़ूर हुए}}',
    unsettled: 'इन्हें देख लें',
    verdicts: {
      matched: 'मिलान हुआ',
      wrongAmount: 'रकम गलत: जमा रकम दावे से कम है',
      largerCredit: 'रकम गलत: जमा रकम दावे से ज़्यादा है',
      referenceReused: 'दोहराया हुआ रेफ़रेंस: यह जमा पहले से दूसरे दावे में लगी है',
      noCredit: 'इस स्टेटमेंट की किसी जमा एंट्री में यह रेफ़रेंस नहीं है',
      onlyDebit: 'यह रेफ़रेंस निकासी का है, जमा का नहीं',
      noReference: 'दावे में रेफ़रेंस नहीं है',
    },
    attach: 'जमा एंट्री जोड़ें',
    attachTo: '{name} के दावे से जमा एंट्री जोड़ें',
    attachThis: 'जोड़ें',
    noneLargeEnough: 'बिना मिलान की किसी जमा एंट्री से इस दावे की रकम पूरी नहीं होती।',
    unmatched: 'बिना मिलान की जमा ({count, number})',
    left: 'इसमें से {amount} बचे हैं',
  },
  log: {
    statement: {
      read: 'बैंक स्टेटमेंट पढ़ा गया। जमा एंट्री: {credits, number}। नए मिलान: {matched, number}।',
      attached: '{name} के दावे से {amount} की जमा एंट्री हाथ से जोड़ी गई',
    },
  },
};
