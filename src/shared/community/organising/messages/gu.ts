export const gu = {
  organising: {
    count: {
      title: 'કુલ સંખ્યા',
      coming: '{count, plural, one {વ્યક્તિ આવશે} other {લોકો આવશે}}',
      share: 'કેટરરને મોકલો',
      words:
        '{title}\n{when}\n{venue}\n\nપુખ્ત: {adults, number}\nબાળકો: {children, number}\nમહેમાનો: {guests, number}\nકુલ: {total, number}\n\n{now} સુધીની સંખ્યા\n{association}',
      families: 'પરિવારો',
      waitingHeads:
        '{count, plural, one {વધુ # વ્યક્તિ બેઠકની પ્રતીક્ષામાં છે.} other {વધુ # લોકો બેઠકની પ્રતીક્ષામાં છે.}}',
    },
    total: 'કુલ',
    arrived: 'આવી ગયા',
    code: 'પાસ કોડ',
    unpaid: 'બાકી ફી',
    claimed: 'તપાસમાં',
    paid: 'ભર્યા',
    filters: {
      going: 'આવશે',
      waiting: 'પ્રતીક્ષામાં',
      notComing: 'નથી આવવાના',
      notAnswered: 'જવાબ નથી આપ્યો',
      unpaid: 'ફી બાકી',
    },
    list: {
      title: 'જવાબો',
      open: 'જવાબો જુઓ',
      all: 'બધા જવાબો',
      search: 'કોઈનું પણ નામ',
      empty: 'હજી કોઈએ જવાબ આપ્યો નથી.',
      noMatch: 'કોઈ મળ્યું નહીં. બીજું નામ કે બધા જવાબો જુઓ.',
      hint: 'પરિવાર વતી જવાબ આપવા તેમાંના કોઈને પણ શોધો.',
      with: 'સાથે {names}',
      owes: '{amount} બાકી',
      claims: '{amount} તપાસમાં',
      arrived: '{count, number} આવી ગયા',
      print: 'યાદી છાપો',
    },
    reply: {
      add: 'જવાબ આપો',
      change: 'જવાબ બદલો',
      title: '{name} વતી જવાબ',
      save: 'જવાબ સેવ કરો',
      saved: {
        going: '{name}: આવશે',
        waiting: '{name}: બેઠકો ઓછી હોવાથી પ્રતીક્ષા યાદીમાં',
        notComing: '{name}: નથી આવવાના',
      },
    },
    release: {
      action: 'બેઠકો છૂટી કરો',
      confirm: '{name} એ {amount} ભર્યા નથી. તેમનો જવાબ “નથી આવવાના” થશે, તેમને જણાવાશે, અને બેઠકો રાહ જોનારાને મળશે.',
      done: 'બેઠકો છૂટી કરી',
    },
    remind: {
      title: 'WhatsApp પર યાદ અપાવો',
      lead: 'આવનાર દરેક પરિવારને એક સંદેશ. લૉગ-ઇન ધરાવનારને સાઇટ પણ આગલા દિવસે યાદ અપાવે છે.',
    },
    pdf: {
      summary:
        '{replies, plural, one {# જવાબ} other {# જવાબો}}, {heads, plural, one {# વ્યક્તિ} other {# લોકો}}. છપાઈ {now}: પછીના જવાબો અને ચુકવણીઓ આમાં નથી.',
      page: 'પાનું {page, number} / {pages, number}',
    },
  },
  errors: {
    seatsHeld: 'આ બેઠકો છૂટી કરી શકાય નહીં: પરિવારે ફી ભરી છે, ભર્યાનું જણાવ્યું છે, અથવા તે આવી ગયો છે.',
    nobodyComing: 'હજી કોઈ આવવાનું નથી, તેથી છાપવા માટે યાદી નથી.',
    nothingToRemindOf: 'આ કાર્યક્રમ રદ થયો છે કે પૂરો થયો છે, તેથી યાદ અપાવવા જેવું કંઈ નથી.',
    replyChangedMeanwhile: 'તમે લખતા હતા ત્યારે આ પરિવારનો જવાબ બદલાયો. આ બંધ કરીને ફરી જુઓ.',
  },
  log: {
    organising: {
      exported: '{title} ના જવાબો સ્પ્રેડશીટમાં ડાઉનલોડ થયા ({count, number})',
      printed: '{title} માં આવનારની યાદી છાપવા માટે ડાઉનલોડ થઈ ({count, number})',
      released: '{amount} ન ભરાતાં {title} માં {name} ની બેઠકો છૂટી કરાઈ',
      whatsAppOpened: '{title} ની યાદ માટે WhatsApp ખોલાયું',
      replied:
        'કમિટીએ {name} વતી {title} નો જવાબ આપ્યો: {status, select, going {{count, number} આવશે} waiting {{count, number} પ્રતીક્ષામાં} other {નથી આવવાના}}',
    },
  },
  mails: {
    eventReminder: {
      subject: 'યાદ રહે: {title}',
      text: '{title} માં તમારી રાહ જોઈશું: {when}, {venue}. કૃપા કરીને તમારો પાસ સાથે લાવજો.',
      action: 'કાર્યક્રમ જુઓ',
    },
    seatsReleased: {
      subject: '{title} ની તમારી બેઠકો છૂટી કરાઈ',
      text: '{title} ની {amount} ફી અમને મળી નથી, તેથી તમારી બેઠકો છૂટી કરાઈ. તમે ભરી હોય કે હજી આવવું હોય, તો કમિટીને જણાવો.',
      action: 'કાર્યક્રમ જુઓ',
    },
    repliedForYou: {
      subject: '{title} માટે તમારો જવાબ',
      text: 'કમિટીએ {title} માટે તમારા પરિવારનો જવાબ નોંધ્યો છે: {status, select, going {{count, number} આવશે} waiting {{count, number} પ્રતીક્ષા યાદીમાં} other {નથી આવવાના}}.',
      action: 'કાર્યક્રમ જુઓ',
    },
    registrationReminder: {
      subject: 'યાદ રહે: {title}',
      text: '{title} માટે તમારી નોંધણી થઈ છે: {when}, {venue}. કૃપા કરીને તમારો પાસ સાથે લાવજો.',
      action: 'તમારી નોંધણી જુઓ',
    },
  },
  labels: {
    broadcasts: {
      eventReminders: 'કાર્યક્રમોની યાદ',
    },
  },
};
