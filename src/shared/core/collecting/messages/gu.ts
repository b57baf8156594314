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
    },
  },
};
