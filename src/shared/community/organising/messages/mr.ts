export const mr = {
  organising: {
    count: {
      title: 'एकूण संख्या',
      coming: '{count, plural, one {व्यक्ती येणार} other {जण येणार}}',
      share: 'केटररला पाठवा',
      words:
        '{title}\n{when}\n{venue}\n\nप्रौढ: {adults, number}\nमुले: {children, number}\nपाहुणे: {guests, number}\nएकूण: {total, number}\n\n{now} पर्यंतची संख्या\n{association}',
      families: 'कुटुंबे',
      waitingHeads:
        '{count, plural, one {आणखी # व्यक्ती जागेच्या प्रतीक्षेत आहे.} other {आणखी # जण जागेच्या प्रतीक्षेत आहेत.}}',
    },
    total: 'एकूण',
    arrived: 'आलेले',
    code: 'पास कोड',
    unpaid: 'बाकी शुल्क',
    claimed: 'तपासणीत',
    paid: 'भरले',
    filters: {
      going: 'येणार',
      waiting: 'प्रतीक्षेत',
      notComing: 'येणार नाही',
      notAnswered: 'उत्तर दिले नाही',
      unpaid: 'शुल्क बाकी',
    },
    list: {
      title: 'उत्तरे',
      open: 'उत्तरे पाहा',
      all: 'सर्व उत्तरे',
      search: 'कोणाचेही नाव',
      empty: 'अजून कोणीही उत्तर दिलेले नाही.',
      noMatch: 'कोणीही सापडले नाही. दुसरे नाव किंवा सर्व उत्तरे पाहा.',
      hint: 'कुटुंबाच्या वतीने उत्तर देण्यासाठी त्यातील कोणालाही शोधा.',
      with: 'सोबत {names}',
      owes: '{amount} बाकी',
      claims: '{amount} तपासणीत',
      arrived: '{count, number} आले',
      print: 'यादी छापा',
    },
    reply: {
      add: 'उत्तर द्या',
      change: 'उत्तर बदला',
      title: '{name} यांच्या वतीने उत्तर',
      save: 'उत्तर सेव्ह करा',
      saved: {
        going: '{name}: येणार',
        waiting: '{name}: जागा कमी असल्याने प्रतीक्षा यादीत',
        notComing: '{name}: येणार नाही',
      },
    },
    release: {
      action: 'जागा मोकळ्या करा',
      confirm:
        '{name} यांनी {amount} भरलेले नाहीत. त्यांचे उत्तर “येणार नाही” होईल, त्यांना कळवले जाईल, आणि जागा प्रतीक्षेतील लोकांना मिळतील.',
      done: 'जागा मोकळ्या केल्या',
    },
    remind: {
      title: 'WhatsApp वर आठवण करा',
      lead: 'येणाऱ्या प्रत्येक कुटुंबाला एक संदेश. लॉग-इन असलेल्यांना साइटही आदल्या दिवशी आठवण करते.',
    },
    pdf: {
      summary:
        '{replies, plural, one {# उत्तर} other {# उत्तरे}}, {heads, plural, one {# व्यक्ती} other {# जण}}. छपाई {now}: नंतरची उत्तरे आणि भरणे यात नाहीत.',
      page: 'पान {page, number} / {pages, number}',
    },
  },
  errors: {
    seatsHeld: 'या जागा मोकळ्या करता येत नाहीत: कुटुंबाने शुल्क भरले आहे, भरल्याचे कळवले आहे, किंवा ते आले आहे.',
    nobodyComing: 'अजून कोणीही येणार नाही, म्हणून छापायला यादी नाही.',
    nothingToRemindOf: 'हा कार्यक्रम रद्द झाला आहे किंवा संपला आहे, म्हणून आठवण करण्यासारखे काही नाही.',
    replyChangedMeanwhile: 'तुम्ही लिहीत असताना या कुटुंबाचे उत्तर बदलले. हे बंद करून पुन्हा पाहा.',
  },
  log: {
    organising: {
      exported: '{title} ची उत्तरे स्प्रेडशीटमध्ये डाउनलोड केली ({count, number})',
      printed: '{title} ला येणाऱ्यांची यादी छापण्यासाठी डाउनलोड केली ({count, number})',
      released: '{amount} न भरल्याने {title} मधील {name} यांच्या जागा मोकळ्या केल्या',
      whatsAppOpened: '{title} च्या आठवणीसाठी WhatsApp उघडले',
      replied:
        'समितीने {name} यांच्या वतीने {title} ला उत्तर दिले: {status, select, going {{count, number} येणार} waiting {{count, number} प्रतीक्षेत} other {येणार नाही}}',
    },
  },
  mails: {
    eventReminder: {
      subject: 'आठवण: {title}',
      text: '{title} ला तुमची वाट पाहत आहोत: {when}, {venue}. कृपया तुमचा पास सोबत आणा.',
      action: 'कार्यक्रम पाहा',
    },
    seatsReleased: {
      subject: '{title} च्या तुमच्या जागा मोकळ्या केल्या',
      text: '{title} चे {amount} शुल्क आम्हाला मिळाले नाही, म्हणून तुमच्या जागा मोकळ्या केल्या. तुम्ही भरले असेल किंवा अजूनही यायचे असेल, तर समितीला कळवा.',
      action: 'कार्यक्रम पाहा',
    },
    repliedForYou: {
      subject: '{title} साठी तुमचे उत्तर',
      text: 'समितीने {title} साठी तुमच्या कुटुंबाचे उत्तर नोंदवले आहे: {status, select, going {{count, number} येणार} waiting {{count, number} प्रतीक्षा यादीत} other {येणार नाही}}.',
      action: 'कार्यक्रम पाहा',
    },
    registrationReminder: {
      subject: 'आठवण: {title}',
      text: '{title} साठी तुमची नोंदणी झाली आहे: {when}, {venue}. कृपया तुमचा पास सोबत आणा.',
      action: 'तुमची नोंदणी पाहा',
    },
  },
  labels: {
    broadcasts: {
      eventReminders: 'कार्यक्रमांची आठवण',
    },
  },
};
