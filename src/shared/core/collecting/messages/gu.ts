export const gu = {
  collecting: {
    finder: {
      label: 'પૈસા કોણ આપે છે?',
      search: 'નામ, ફોન કે સભ્ય નંબર',
      number: 'નં. {number}',
      family: '{name}નો પરિવાર',
      phone: 'ફોનના અંતે {digits}',
      other: 'બીજું કોઈ',
      change: 'બદલો',
      name: 'રસીદ માટે નામ',
      otherPhone: 'ફોન (વૈકલ્પિક)',
      otherPhoneHint: 'ફક્ત રસીદ મોકલવા માટે. તે સાચવવામાં આવતો નથી.',
      more: 'બીજા પણ છે. પૂરું નામ કે ફોન નંબર લખો.',
    },
    chooser: {
      label: 'આ શેના માટે છે?',
      or: 'અથવા',
      amount: 'રકમ, રૂપિયામાં',
      total: 'કુલ {amount}',
      nothing: 'આમને ભરવાનું કંઈ નથી.',
      acceptOther: 'ભરવાની રકમ જુદી હોવા છતાં આ રકમ સ્વીકારો',
      claimed: 'પરિવારનું કહેવું છે કે આ ભરાઈ ગયું છે, અને તેની તપાસ બાકી છે. અહીં નોંધશો તો તે એ દાવાની જગ્યા લેશે.',
    },
    made: {
      recorded: '{amount} નોંધાઈ ગયા.',
      title: 'રસીદ',
      next: 'આગળની વ્યક્તિ',
      earlier: 'તમારો અગાઉનો પ્રયાસ સફળ થયો હતો. તેમાં આ જ નોંધાયું હતું, અને નવું કંઈ ઉમેરાયું નથી.',
      cancelled: 'આ પેમેન્ટની એક રસીદ પછીથી રદ થઈ છે.',
    },
    atYearEnd: 'વર્ષના અંતે ઉઘરાણી કરનારાઓ પાસે રોકડ અને ચેક',
    door: {
      record: 'નોંધો',
      otherWay: 'ચેક, UPI કે બીજો દિવસ',
      today: 'આજે',
      cheque: 'ચેક નંબર',
      reference: 'UPI રેફરન્સ',
      referenceHint: 'પૈસા આપનારના ફોન પરના 12 આંકડા. પેમેન્ટ સફળ થયાનું લખેલું છે તે જોઈ લો.',
      acceptReference: 'એક જ ટ્રાન્સફર બંને માટે છે',
      recordTotal:
        '{method, select, cash {{amount} રોકડા} cheque {{amount}નો ચેક} other {{amount} UPIથી}} નોંધો',
    },
    held: {
      title: 'બેંકમાં ભરવાના બાકી',
      tile: '{amount} બેંકમાં ભરવાના બાકી',
      empty: 'લીધેલી રોકડ અને ચેક જમા થાય ત્યાં સુધી અહીં દેખાય છે.',
      nothing: 'પાસે કંઈ નથી',
      cash: '{amount} રોકડા',
      cheques: '{amount}ના ચેક',
      excess: 'રસીદો કરતાં {amount} વધુ જમા',
      by: '{name}એ નોંધ્યું',
      kinds: {
        taken: 'મળ્યા',
        cancelled: 'રદ',
        bounced: 'ચેક પાછો ફર્યો',
        handedIn: 'જમા કરાવ્યા',
        handInUndone: 'જમાની નોંધ પાછી લીધી',
      },
    },
    handIn: {
      action: 'સોંપ્યા કે બેંકમાં ભર્યા',
      confirm: 'તમે નોંધો છો કે {name}એ આ રકમ સોંપી દીધી કે બેંકમાં ભરી દીધી છે, અને હવે તે તેમની પાસે નથી.',
      cash: 'રોકડ, રૂપિયામાં',
      cheques: 'ચેક, રૂપિયામાં',
      on: 'જમા કરાવ્યાની તારીખ',
      note: 'નોંધ (વૈકલ્પિક)',
      noteHint: 'જેમ કે બેંકની સ્લિપનો નંબર. તે ઉઘરાણી કરનારને પણ દેખાય છે.',
      done: 'જમાની નોંધ થઈ',
      undo: 'પાછું લો',
      undoConfirm: 'નવી નોંધ આને પાછી લેશે, અને {amount} ફરી {name} પાસે દેખાશે.',
    },
  },
  errors: {
    chequeNumberRequired: 'ચેકનો નંબર લખો',
    collectorUnknown: 'પૈસા લઈ શકે તેવી વ્યક્તિ પસંદ કરો. બીજાનું નામ ફક્ત ખજાનચી આપી શકે.',
    referenceAlreadyUsed:
      'આ રેફરન્સ બીજા પેમેન્ટ કે દાવામાં પહેલેથી છે. તે તપાસો, અથવા એક જ ટ્રાન્સફર બંને માટે હોય તો અહીં ટિક કરો.',
    nothingHandedIn: 'કેટલા જમા કરાવ્યા તે લખો',
    moreThanHeld: 'આ રકમ પાસે રહેલા {amount} કરતાં વધુ છે',
    moreThanHeldThen: 'તે દિવસે પાસે ફક્ત {amount} હતા. રકમ અને તારીખ તપાસો.',
  },
  labels: {
    role: {
      collector: 'ઉઘરાણી કરનાર',
    },
  },
  roleDescriptions: {
    collector: 'ઘરે ઘરે પૈસા લે છે અને રસીદ આપે છે. નામથી વ્યક્તિ શોધીને તેમની બાકી રકમ જોઈ શકે છે, અને ફક્ત પોતે આપેલી રસીદો.',
  },
  overview: {
    tiles: {
      door: {
        title: 'પેમેન્ટ નોંધો',
        text: 'રોકડ, ચેક કે UPI',
      },
    },
  },
  log: {
    holding: {
      handedIn: '{name}એ {cash} રોકડા અને {cheques}ના ચેક સોંપ્યા કે બેંકમાં ભર્યા',
      undone: '{name}એ {amount} જમા કરાવ્યાની નોંધ પાછી લેવાઈ: {reason}',
    },
  },
};
