export const mr = {
  labels: {
    settings: {
      hasEvents: 'कार्यक्रम',
    },
    event: {
      title: 'कार्यक्रमाचे नाव',
      text: 'तपशील',
      startsAt: 'सुरुवात',
      endsAt: 'समाप्ती',
      venue: 'ठिकाण',
      capacity: 'जागा',
      repliesCloseAt: 'उत्तर देण्याची शेवटची वेळ',
      isPublic: 'लॉग-इन नसलेल्यांनाही दाखवा',
      adultFeePaise: 'एका प्रौढाचे शुल्क (₹)',
      childFeePaise: 'एका मुलाचे शुल्क (₹)',
      guestFeePaise: 'एका पाहुण्याचे शुल्क (₹)',
    },
  },
  errors: {
    eventTitleRequired: 'कार्यक्रमाचे नाव लिहा',
    eventVenueRequired: 'ठिकाण लिहा',
    eventStartUnreadable: 'सुरुवातीची योग्य तारीख आणि वेळ लिहा',
    eventEndUnreadable: 'समाप्तीची योग्य तारीख आणि वेळ लिहा',
    eventCloseUnreadable: 'उत्तरे बंद होण्याची योग्य तारीख आणि वेळ लिहा, किंवा रिकामे ठेवा',
    eventInPast: 'ही वेळ होऊन गेली आहे. तारीख आणि वर्ष तपासा.',
    eventEndsBeforeStart: 'समाप्तीची वेळ सुरुवातीनंतरची हवी',
    eventClosesAfterEnd: 'उत्तराची शेवटची वेळ कार्यक्रम संपल्यानंतरची असू शकत नाही',
    eventClosesInPast: 'ही वेळ होऊन गेली आहे, त्यामुळे कोणालाच उत्तर देता येणार नाही',
    eventCapacityInvalid: '1 ते 1,00,000 मधील पूर्ण संख्या लिहा, किंवा मर्यादा नसल्यास रिकामे ठेवा',
    eventFeeInvalid: '₹1,00,000 पर्यंतची रक्कम लिहा, किंवा मोफत असल्यास रिकामे ठेवा',
    headsInvalid: '0 ते 50 मधील पूर्ण संख्या लिहा',
    eventIsCancelled: 'हा कार्यक्रम रद्द झाला आहे.',
    eventIsOver: 'हा कार्यक्रम होऊन गेला आहे.',
    eventRepliesClosed: 'उत्तर देण्याची मुदत संपली आहे. आणखी कोणाला यायचे असल्यास समितीला विचारा.',
    eventRepliesElsewhere: 'या कार्यक्रमाची नोंदणी वेगळी होते. त्यासाठी त्याचे पान उघडा.',
    eventReplyNeedsAdult: 'उत्तर कुटुंबातील प्रौढ व्यक्तीने द्यायला हवे.',
    eventReplyChanged:
      'कोणीतरी आत्ताच तुमच्या कुटुंबाचे उत्तर बदलले आहे. ते पाहा, आणि तुमचे उत्तर अजूनही बरोबर असल्यास पुन्हा पाठवा.',
    eventSeatsShort:
      '{free, plural, =0 {सर्व जागा भरल्या आहेत} one {आणखी फक्त # जागा शिल्लक आहे} other {आणखी फक्त # जागा शिल्लक आहेत}}. तुमच्या आधीच्या जागा ({held, number}) कायम आहेत.',
  },
  log: {
    event: {
      created: '“{title}” हा कार्यक्रम प्रसिद्ध झाला',
      edited: '“{title}” या कार्यक्रमात बदल झाला: {fields}',
      cancelled: '“{title}” हा कार्यक्रम रद्द झाला: {reason}',
    },
  },
  mails: {
    eventChanged: {
      subject: 'नवी वेळ किंवा ठिकाण: {title}',
      text: '“{title}” ची वेळ आता {when} आणि ठिकाण {venue} आहे. तुमचे उत्तर कायम आहे. गरज असल्यास बदला.',
      action: 'कार्यक्रम उघडा',
    },
    eventCancelled: {
      subject: 'रद्द: {title}',
      text: '“{title}” ({when}) रद्द झाला आहे. कारण: {reason}',
      action: 'कार्यक्रम उघडा',
    },
    eventSeated: {
      subject: 'तुम्हाला जागा मिळाल्या: {title}',
      text: '“{title}” मध्ये जागा मोकळ्या झाल्या आणि तुम्हाला मिळाल्या आहेत. आता येणे शक्य नसल्यास उत्तर बदला, म्हणजे दुसऱ्या कुटुंबाला येता येईल.',
      action: 'कार्यक्रम उघडा',
    },
  },
};
