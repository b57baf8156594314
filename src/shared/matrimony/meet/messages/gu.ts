export const gu = {
  errors: {
    companionsInvalid: '0 થી 10 સુધીની પૂરી સંખ્યા લખો',
    bookletClosesAfterMeet: 'પુસ્તિકાની છેલ્લી તારીખ સંમેલન પછીની ન હોઈ શકે',
    bookletClosesInPast: 'આ દિવસ વીતી ગયો છે, એટલે પુસ્તિકામાં કોઈ નહીં આવી શકે',
    meetProfileNotYours: 'આ પ્રોફાઇલ તમારા ખાતામાં નથી, અથવા મંજૂરી માટે મોકલાઈ નથી. કંઈ બદલાયું નથી.',
    meetNeedsOpenProfile: 'થોભાવેલી કે બંધ ન હોય એવી મંજૂર પ્રોફાઇલની જ નોંધણી થઈ શકે.',
    meetCannotArrive:
      '{state, select, waiting {આ ઉમેદવાર હજી બેઠકની રાહમાં છે. પહેલાં સંમેલનની બેઠકો વધારો.} hidden {આ પ્રોફાઇલ છુપાયેલી છે. પહેલાં તેને ફરી બતાવવી પડશે.} other {આ ઉમેદવારે નામ પાછું ખેંચ્યું હતું. પહેલાં ફરી નોંધણી કરો.}}',
  },
  log: {
    meet: {
      bookletDay:
        '{day, select, none {“{title}” ની પુસ્તિકાની હવે કોઈ છેલ્લી તારીખ નથી} other {“{title}” ની પુસ્તિકાની છેલ્લી તારીખ હવે {day} છે}}',
      frozen: '“{title}” ની યાદી પાકી કરાઈ. આપેલા ક્રમાંક: {count, number}',
      registered: '{name} ની પ્રોફાઇલ {number} ની “{title}” માટે નોંધણી થઈ. સાથે આવનાર: {count, number}',
      companions: '“{title}” માં પ્રોફાઇલ {number} સાથે આવનાર હવે {count, number} છે',
      agreed:
        '“{title}” માં પ્રોફાઇલ {number} માટે {part, select, booklet {પુસ્તિકાની} stage {મંચની} other {પડદા પર ફોટાની}} સંમતિ અપાઈ',
      tookBack:
        '“{title}” માં પ્રોફાઇલ {number} માટે {part, select, booklet {પુસ્તિકાની} stage {મંચની} other {પડદા પર ફોટાની}} સંમતિ પાછી લેવાઈ',
      word: '“{title}” માં પ્રોફાઇલ {number} ની નોંધણી {givenBy} ના કહેવાથી સાચવાઈ',
      withdrawn: '{name} ની પ્રોફાઇલ {number} નું નામ “{title}” માંથી પાછું ખેંચાયું',
      arrived: '“{title}” માં પ્રોફાઇલ {number} ની હાજરી નોંધાઈ',
      arrivalUndone: '“{title}” માં પ્રોફાઇલ {number} ની હાજરી કાઢી નખાઈ',
      exported: '“{title}” ના ઉમેદવારોની યાદી ડાઉનલોડ કરાઈ',
    },
  },
  mails: {
    meetNumbered: {
      subject: '{title} માં તમારો ક્રમાંક',
      text: '“{title}” માં {candidate} નો ક્રમાંક {serial} છે. સ્વાગત કક્ષ પર આ જ ક્રમાંક કહો.',
      action: 'સંમેલન ખોલો',
    },
    meetWordRecorded: {
      subject: '{title} માટે તમારી નોંધણી',
      text: '{givenBy} ના કહેવાથી {convenor} એ “{title}” માટે {candidate} ની નોંધણી સાચવી. પુસ્તિકા, મંચ અને પડદાની સંમતિ તપાસી લો. કોઈએ કહ્યું ન હોય તો તે બદલો અને સમિતિને જણાવો.',
      action: 'નોંધણી તપાસો',
    },
    meetWithdrawn: {
      subject: '{title} માંથી નામ પાછું ખેંચાયું',
      text: '{convenor} એ “{title}” માંથી {candidate} નું નામ પાછું ખેંચ્યું. તમે એવું કહ્યું ન હોય તો સમિતિને જણાવો.',
      action: 'સંમેલન ખોલો',
    },
  },
  overview: {
    tiles: {
      meet: {
        title: 'પરિચય સંમેલન',
        text: 'નોંધણી, સ્વાગત કક્ષ અને મંચ',
      },
    },
    waits: {
      meetsToFreeze: '{count, number} સંમેલનના ક્રમાંક આપવાના બાકી છે',
    },
  },
  meet: {
    yes: 'હા',
    no: 'ના',
    serial: 'ક્રમાંક',
    town: 'શહેર',
    family: 'પરિવાર',
    companions: 'સાથે આવનાર',
    genders: {
      Female: 'યુવતીઓ',
      Male: 'યુવકો',
    },
    states: {
      registered: 'નોંધાયેલ',
      waiting: 'બેઠકની રાહમાં',
      hidden: 'પ્રોફાઇલ છુપાયેલી',
      withdrawn: 'નામ પાછું ખેંચ્યું',
    },
    filters: {
      arrived: 'આવી ગયા',
      notArrived: 'હજી આવ્યા નથી',
      late: 'પૂર્તિ',
      booklet: 'પુસ્તિકા',
      stage: 'મંચ',
      screenPhoto: 'પડદા પર ફોટો',
    },
  },
};
