export const hi = {
  collecting: {
    finder: {
      label: 'भुगतान कौन कर रहा है?',
      search: 'नाम, फ़ोन या सदस्य नंबर',
      number: 'नं. {number}',
      family: '{name} का परिवार',
      phone: 'फ़ोन के अंत में {digits}',
      other: 'कोई और',
      change: 'बदलें',
      name: 'रसीद के लिए नाम',
      otherPhone: 'फ़ोन (वैकल्पिक)',
      otherPhoneHint: 'केवल रसीद भेजने के लिए। इसे रखा नहीं जाता।',
    },
    chooser: {
      label: 'यह किस लिए है?',
      or: 'या',
      amount: 'रकम, रुपयों में',
      total: 'कुल {amount}',
      nothing: 'इनके लिए भुगतान करने को कुछ नहीं है।',
      acceptOther: 'यह रकम स्वीकार करें, हालाँकि देय रकम अलग है',
      claimed:
        'परिवार का कहना है कि इसका भुगतान हो चुका है, और उसकी जाँच बाकी है। यहाँ दर्ज करने पर यह उस दावे की जगह लेगा।',
    },
    made: {
      recorded: '{amount} दर्ज हो गए।',
    },
  },
};
