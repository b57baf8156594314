export const hi = {
  errors: {
    paymentDecided: 'इस भुगतान पर फ़ैसला हो चुका है।',
    amountInvalid: 'रकम रुपयों में लिखें, 1,00,000 तक',
    dayNotPast: 'आज की या इससे पहले की तारीख लिखें',
    dayTooOld: 'यह 2000 से पहले की तारीख है। साल जाँचें।',
    refundTooLarge: 'भुगतान में से {amount} बचा है, रिफ़ंड उससे ज़्यादा नहीं हो सकता',
    refundTooEarly: 'यह तारीख पैसा आने की तारीख से पहले की नहीं हो सकती',
    creditReversed: 'बैंक स्टेटमेंट के अनुसार यह ट्रांसफ़र फ़ेल हुआ या वापस हो गया, इसलिए पैसा खाते में नहीं है।',
    referenceOrNoteRequired: 'UPI रेफ़रेंस लिखें, या नोट में बताएँ कि आपने भुगतान कैसे किया',
    claimMatched:
      'बैंक स्टेटमेंट में {name} के दावे की रकम जमा दिख रही है, इसलिए कुछ दर्ज नहीं हुआ। "भुगतान" में उस दावे को मंज़ूर या नामंज़ूर करें।',
    claimWaits: 'इसका एक भुगतान पहले से समिति की जाँच में है।',
    sumInvalid: 'रकम रुपयों में लिखें, जैसे 501 या 501.50, 1,00,00,000 तक',
    nothingChosen: 'चुनें कि भुगतान किस लिए है',
    tooManyChosen: 'एक बार में 30 तक चीज़ें चुनें',
    amountChanged: 'रकम अब {amount} है। कृपया फिर से देख लें।',
    amountNotOwed: 'बाकी रकम {owed} है, और आपने {amount} लिखा है। इसे स्वीकार करने के लिए यहाँ टिक करें, या रकम बदलें।',
    yearClosed: 'वर्ष {year} बंद हो चुका है। बाद की तारीख लिखें, या पहले उस वर्ष को फिर खोलें।',
    refundAlreadyCorrected: 'यह रिफ़ंड पहले ही सुधारा या रद्द किया जा चुका है।',
    refundUnchanged: 'यही रकम पहले से दर्ज है',
    panInvalid: 'PAN में 5 अक्षर, 4 अंक और फिर एक अक्षर होता है, जैसे ABCDE1234F',
    serialUsed: 'रसीदें {number} तक पहुँच चुकी हैं। यही या इससे बड़ा नंबर लिखें।',
    serialInvalid: 'पूरा नंबर लिखें, 99,999 तक',
    yearNotEnded: '{year} अभी पूरा नहीं हुआ है। इसे 31 मार्च के बाद बंद किया जा सकता है।',
  },
  payments: {
    methods: {
      upi: 'UPI',
      cash: 'नकद',
      cheque: 'चेक',
      waiver: 'फ़ीस माफ़ी',
      free: 'कोई फ़ीस नहीं',
      transfer: 'बैंक ट्रांसफ़र',
    },
    receipts: {
      title: 'भुगतान और रसीदें',
      number: 'रसीद',
      download: 'रसीद {number}',
    },
    record: {
      method: 'भुगतान का तरीका',
      receivedOn: 'मिलने की तारीख',
      takenBy: 'किसने लिया',
    },
    refund: {
      action: 'रिफ़ंड',
      confirm: 'आप दर्ज कर रहे हैं कि {name} को पैसे लौटा दिए गए। रसीद मान्य रहेगी।',
      amount: 'रिफ़ंड, रुपयों में',
      on: 'रिफ़ंड की तारीख',
      shown: '{amount} लौटाए गए',
      done: 'रिफ़ंड दर्ज हो गया',
    },
    cancel: {
      action: 'एंट्री रद्द करें',
      confirm:
        '{name} का {amount} का भुगतान गलती से दर्ज हुआ था। रसीद का नंबर वही रहेगा और उस पर "रद्द" लिखा होगा। आज की तारीख की एंट्री से रकम हिसाब से हटेगी।',
      done: 'भुगतान रद्द हो गया',
    },
    pay: {
      amount: 'रकम',
      note: 'नोट',
    },
    table: {
      none: 'अभी कोई भुगतान नहीं है।',
      title: 'भुगतान',
      search: 'नाम, रेफ़रेंस या रसीद',
      empty: 'जब कोई बताएँगे कि उन्होंने भुगतान किया है, या आप कोई दर्ज करेंगे, तो वह यहाँ दिखेगा।',
      payer: 'नाम',
      claimedAt: 'दर्ज करने की तारीख',
      reused: 'यही दावा {names} ने भी किया है',
      partOfTransfer: '{amount} के एक ही ट्रांसफ़र का हिस्सा',
      status: {
        underReview: 'जाँच जारी',
        approved: 'मंज़ूर',
        rejected: 'नामंज़ूर',
        refunded: 'रिफ़ंड हुआ',
        cancelled: 'रद्द',
        reversed: 'मंज़ूर, पर पैसा लौट गया',
      },
      reference: 'रेफ़रेंस',
      takenBy: '{name} ने लिया',
      credit: '{date} को {amount} जमा',
      approve: 'मंज़ूर करें',
      reject: 'नामंज़ूर करें',
      rejectConfirm:
        '{name} को बताया जाएगा कि उनके {amount} के भुगतान की पुष्टि नहीं हो पाई। वे दोबारा दावा कर सकेंगे।',
      approved: 'भुगतान मंज़ूर हुआ',
      rejected: 'भुगतान नामंज़ूर हुआ',
      claimedAs: 'सदस्य ने {reference} लिखा था',
      finding: 'स्टेटमेंट में: {date} को {amount}',
      short: 'बाकी रकम से {amount} कम',
      own: 'भुगतान इनका अपना है, और कार्रवाई भी इन्होंने ही की',
      despite: 'मैंने बैंक से जाँच लिया है, पैसा खाते में है',
      reversed:
        'बैंक स्टेटमेंट के अनुसार {count, plural, one {# मंज़ूर भुगतान फ़ेल हुआ या लौट गया} other {# मंज़ूर भुगतान फ़ेल हुए या लौट गए}}। बैंक से पता करें, और पैसा न मिला हो तो एंट्री रद्द करें।',
      showReversed: 'उन्हें दिखाएँ',
      purpose: 'किस लिए',
      open: 'इसकी एंट्रियाँ देखें',
      reason: 'कारण: {reason}',
      member: 'सदस्य का पेज खोलें',
    },
    matched: {
      approveAll: 'मिलान वाले {count, number} मंज़ूर करें',
      approved: '{count, plural, one {# भुगतान मंज़ूर हुआ} other {# भुगतान मंज़ूर हुए}}',
      notApproved:
        '{count, plural, one {# भुगतान छोड़ दिया गया} other {# भुगतान छोड़ दिए गए}}। किसी और ने पहले फ़ैसला कर दिया, या यह पेज खुलने के बाद स्थिति बदल गई।',
    },
    share: {
      receipt: 'हमें {amount} मिले, धन्यवाद। {towards}। रसीद {number}:',
      send: 'रसीद WhatsApp पर भेजें',
    },
    bounce: {
      action: 'चेक बाउंस हुआ',
      confirm:
        '{name} का {amount} का चेक बैंक ने लौटा दिया। रसीद रद्द होगी, और जिसके लिए यह दिया था वह फिर बाकी हो जाएगा।',
      on: 'लौटने की तारीख',
      done: 'चेक बाउंस दर्ज हुआ',
    },
    correct: {
      action: 'सुधारें',
      confirm:
        'आज की तारीख की एंट्री से {amount} का यह रिफ़ंड हटेगा, और उसकी जगह सही रकम दर्ज होगी। कुछ नहीं लौटाया हो तो 0 लिखें।',
      amount: 'सही रिफ़ंड, रुपयों में',
      done: 'रिफ़ंड सुधारा गया',
    },
    entries: {
      title: 'हिसाब में',
      none: 'इस भुगतान की हिसाब में कोई एंट्री नहीं है।',
      kinds: {
        receipt: 'मिला',
        refund: 'रिफ़ंड',
        refundUndone: 'रिफ़ंड हटाया',
        cancellation: 'रद्द',
        bounce: 'चेक बाउंस',
      },
      kind: 'एंट्री',
      fund: 'कोष',
      madeBy: 'दर्ज करने वाले',
    },
    series: {
      action: 'रसीद के नंबर',
      confirm:
        'अगली रसीद {next} है। कागज़ की रसीद-बुक से आगे चलना हो तो इस साल का उसका आख़िरी नंबर लिखें। छोड़े गए नंबर बाद में काम नहीं आ सकते।',
      last: 'कागज़ की बुक का आख़िरी नंबर',
      done: 'अगली रसीद {next} होगी',
    },
    settings: {
      title: 'रसीदें',
      summary: 'रजिस्ट्रेशन नंबर और PAN',
      hint: 'नई रसीदों पर ये दोनों और संस्था का पता छपेगा।',
    },
  },
  log: {
    payment: {
      claimed: '{name} ने {amount} के भुगतान का दावा किया',
      waived: '{name} की फ़ीस माफ़ की गई: {reason}',
      refunded: '{name} को {amount} लौटाए गए: {reason}',
      cancelled: '{name} का {amount} का भुगतान रद्द हुआ: {reason}',
      approved: '{name} का {amount} का भुगतान मंज़ूर हुआ',
      rejected: '{name} का {amount} का भुगतान नामंज़ूर हुआ: {reason}',
      received:
        '{name} से {amount} मिले ({method, select, cash {नकद} cheque {चेक} transfer {बैंक ट्रांसफ़र} other {UPI}})। रसीद {receipt}।',
      receivedShort:
        '{name} से {amount} मिले ({method, select, cash {नकद} cheque {चेक} transfer {बैंक ट्रांसफ़र} other {UPI}})। रसीद {receipt}। फ़ीस से {short} कम होने पर भी स्वीकार किया गया।',
      receiptRefunded:
        '{name} को {amount} लौटाए गए (भुगतान: {method, select, cash {नकद} cheque {चेक} transfer {बैंक ट्रांसफ़र} other {UPI}}, रसीद {receipt}): {reason}',
      receiptCancelled:
        '{name} का {amount} का भुगतान रद्द हुआ ({method, select, cash {नकद} cheque {चेक} transfer {बैंक ट्रांसफ़र} other {UPI}}, रसीद {receipt}): {reason}',
      waiverCancelled: '{name} की फ़ीस माफ़ी रद्द हुई: {reason}',
      replaced: '{name} के रेफ़रेंस {reference} वाले दावे की जगह भुगतान का दूसरा तरीका दर्ज हुआ',
      unproven: '{name} का दावा हाथ से मंज़ूर किया गया, हालाँकि बैंक स्टेटमेंट से वह साबित नहीं होता',
      own: '{name} ने अपना ही भुगतान {act, select, approved {मंज़ूर किया} waived {माफ़ किया} rejected {नामंज़ूर किया} refunded {रिफ़ंड किया} cancelled {रद्द किया} other {जमा एंट्री से जोड़ा}}',
      refundCorrected: '{name} का रिफ़ंड सुधारकर {amount} किया गया (रसीद {receipt}): {reason}',
      bounced: '{name} का {amount} का चेक बाउंस हुआ (रसीद {receipt}): {reason}',
      numbersSkipped: 'रसीद नंबर {first} से {last} तक छोड़े गए',
      yearClosed: 'साल {year} बंद किया गया',
      yearReopened: 'साल {year} फिर खोला गया: {reason}',
      yearExported: '{year} की एंट्रियाँ {format} में डाउनलोड की गईं',
    },
  },
  mails: {
    paymentWaiting: {
      subject: '{name} ने भुगतान भेजा है',
      text: '{name} ने बताया है कि उन्होंने {amount} भेज दिए हैं। कृपया इसे बैंक स्टेटमेंट से मिला लें।',
      action: 'भुगतान जाँचें',
    },
    paymentRefunded: {
      subject: 'रिफ़ंड दर्ज हुआ है',
      text: 'समिति ने आपको {amount} लौटा दिए हैं। कारण: {reason}',
      action: 'मेरे भुगतान देखें',
    },
    paymentCancelled: {
      subject: 'एक भुगतान रद्द हुआ है',
      text: 'समिति ने आपके {amount} के भुगतान की एंट्री रद्द कर दी है। कारण: {reason}',
      action: 'मेरे भुगतान देखें',
    },
    ownPaymentHandled: {
      subject:
        '{name} ने अपना ही भुगतान {act, select, approved {मंज़ूर किया} waived {माफ़ किया} rejected {नामंज़ूर किया} refunded {रिफ़ंड किया} cancelled {रद्द किया} other {जमा एंट्री से जोड़ा}}',
      text: '{name} ने अपना ही भुगतान {act, select, approved {मंज़ूर किया} waived {माफ़ किया} rejected {नामंज़ूर किया} refunded {रिफ़ंड किया} cancelled {रद्द किया} other {जमा एंट्री से जोड़ा}}। "भुगतान" में उस पर निशान लगा है।',
      action: 'भुगतान देखें',
    },
    paymentReceived: {
      subject: 'आपका भुगतान मिल गया',
      text: 'हमें {amount} मिले, धन्यवाद। {towards}। आपकी रसीद {receipt} है।',
      action: 'मेरी रसीदें देखें',
    },
    paymentWaived: {
      subject: 'आपको भुगतान नहीं करना है',
      text: 'समिति ने यह माफ़ किया है: {towards}। कारण: {reason}',
      action: 'मेरे भुगतान देखें',
    },
    paymentNotFound: {
      subject: 'हम आपके भुगतान की पुष्टि नहीं कर सके',
      text: 'समिति आपके {amount} के भुगतान की पुष्टि नहीं कर सकी। {towards}। कारण: {reason}',
      action: 'मेरे भुगतान देखें',
    },
    refundCorrected: {
      subject: 'रिफ़ंड सुधारा गया है',
      text: 'समिति ने आपके रिफ़ंड का रिकॉर्ड सुधारा है। सही रकम {amount} है। कारण: {reason}',
      action: 'मेरे भुगतान देखें',
    },
    chequeBounced: {
      subject: 'बैंक ने आपका चेक लौटा दिया',
      text: 'बैंक ने आपका {amount} का चेक लौटा दिया, इसलिए रसीद {receipt} रद्द हुई है। कारण: {reason}',
      action: 'मेरे भुगतान देखें',
    },
    yearReopened: {
      subject: '{admin} ने {year} का हिसाब फिर खोला',
      text: '{admin} ने {year} फिर खोला है, इसलिए दोबारा बंद होने तक उसके आँकड़े बदल सकते हैं। कारण: {reason}',
      action: 'साल का हिसाब देखें',
    },
    claimReplaced: {
      subject: 'इसका हिसाब दूसरे तरीके से हो गया है',
      text: '{towards}। समिति ने इसका हिसाब दूसरे तरीके से कर दिया है, इसलिए आपके बताए {amount} की जाँच अब नहीं होगी। अगर आपने वे पैसे भी भेजे हैं, तो समिति को फ़ोन करें।',
      action: 'मेरे भुगतान देखें',
    },
  },
  pdf: {
    amount: {
      upTo99:
        'शून्य,एक,दो,तीन,चार,पाँच,छह,सात,आठ,नौ,दस,ग्यारह,बारह,तेरह,चौदह,पंद्रह,सोलह,सत्रह,अठारह,उन्नीस,बीस,इक्कीस,बाईस,तेईस,चौबीस,पच्चीस,छब्बीस,सत्ताईस,अट्ठाईस,उनतीस,तीस,इकतीस,बत्तीस,तैंतीस,चौंतीस,पैंतीस,छत्तीस,सैंतीस,अड़तीस,उनतालीस,चालीस,इकतालीस,बयालीस,तैंतालीस,चौवालीस,पैंतालीस,छियालीस,सैंतालीस,अड़तालीस,उनचास,पचास,इक्यावन,बावन,तिरपन,चौवन,पचपन,छप्पन,सत्तावन,अट्ठावन,उनसठ,साठ,इकसठ,बासठ,तिरसठ,चौंसठ,पैंसठ,छियासठ,सड़सठ,अड़सठ,उनहत्तर,सत्तर,इकहत्तर,बहत्तर,तिहत्तर,चौहत्तर,पचहत्तर,छिहत्तर,सतहत्तर,अठहत्तर,उन्यासी,अस्सी,इक्यासी,बयासी,तिरासी,चौरासी,पचासी,छियासी,सत्तासी,अट्ठासी,नवासी,नब्बे,इक्यानवे,बानवे,तिरानवे,चौरानवे,पचानवे,छियानवे,सत्तानवे,अट्ठानवे,निन्यानवे',
      hundreds: 'एक सौ,दो सौ,तीन सौ,चार सौ,पाँच सौ,छह सौ,सात सौ,आठ सौ,नौ सौ',
      thousand: '{count} हज़ार',
      lakh: '{count} लाख',
      crore: '{count} करोड़',
      rupees: '{rupees} रुपये मात्र',
      rupeesAndPaise: '{rupees} रुपये {paise} पैसे मात्र',
    },
    receipt: {
      title: 'रसीद नं. {number}',
      issuedOn: 'तारीख',
      payer: 'किनसे मिले',
      towards: 'बाबत',
      method: 'भुगतान का तरीका',
      methods: {
        upi: 'UPI',
        cash: 'नकद',
        cheque: 'चेक',
        transfer: 'बैंक ट्रांसफ़र',
      },
      reference: 'रेफ़रेंस',
      receivedOn: 'मिलने की तारीख',
      takenBy: 'किसने लिया',
      unsigned: 'यह रसीद कंप्यूटर से बनी है, इस पर हस्ताक्षर की ज़रूरत नहीं है।',
      cancelled: 'रद्द',
      cancelledOn: '{date} को रद्द की गई। कारण: {reason}',
      registration: 'रजि. नं. {number}',
      pan: 'PAN {pan}',
    },
  },
  overview: {
    tiles: {
      payments: {
        title: 'भुगतान',
        text: '{count, plural, one {# मंज़ूर भुगतान} other {# मंज़ूर भुगतान}}',
      },
    },
    waits: {
      payments: '{count, plural, one {# भुगतान जाँचना है} other {# भुगतान जाँचने हैं}}',
      reversed: '{count, plural, one {बैंक ने # मंज़ूर भुगतान वापस ले लिया} other {बैंक ने # मंज़ूर भुगतान वापस ले लिए}}',
    },
  },
  labels: {
    settings: {
      registrationNumber: 'रजिस्ट्रेशन नंबर, रसीदों के लिए',
      pan: 'संस्था का PAN, रसीदों के लिए',
    },
  },
};
