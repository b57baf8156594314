export const gu = {
  errors: {
    meetPdfInMaking: 'બીજી PDF બની રહી છે. તે બને ત્યાં સુધી રાહ જુઓ, અથવા તેને રોકો.',
    meetPdfTooEarly: 'હજી કોઈને નંબર મળ્યો નથી. પહેલાં સંમેલનના પેજ પર નંબર આપો.',
    meetPdfEmpty: 'આમાં છાપવા માટે કોઈ નથી',
    noBadgeWithNumber: 'આવનારા કોઈ ઉમેદવારનો આ નંબર નથી',
  },
  meetPrint: {
    title: 'સંમેલનનું છાપકામ',
    summary: 'પુસ્તિકા, બૅજ અને સંચાલકની યાદી',
    kinds: {
      booklet: 'પુસ્તિકા',
      supplement: 'પૂર્તિ',
      badges: 'બૅજ',
      lateBadges: 'મોડા જોડાયેલાના બૅજ',
      hostSheet: 'સંચાલકની યાદી',
    },
    holds: {
      booklet: '{count, number} જણે આમાં છપાવાની સંમતિ આપી છે.',
      supplement: 'મોડા જોડાયેલા અને સંમત: {count, number}.',
      badges: 'કુલ {count, number}, એક A4 પાના પર આઠ.',
      lateBadges: '{count, number} જણ મોડા જોડાયા.',
      hostSheet: '{count, number} જણે મંચ પર આવવાની સંમતિ આપી છે.',
    },
    make: 'PDF બનાવો',
    makeAgain: 'ફરી બનાવો',
    lacks: 'આ બન્યા પછી જોડાયેલા {count, number} જણ આમાં નથી.',
    failed: 'આ પૂરી બની શકી નહીં. કૃપા કરીને ફરી બનાવો.',
    design: 'પુસ્તિકાનો કાગળ, વિગતો અને પ્રાયોજકો <link>સાચવેલી ડિઝાઇન</link>માંથી લેવાય છે.',
    printBadge: 'બૅજ છાપો',
    withoutPhoto: '{count, number} જણનો ફોટો નહીં છપાય.',
  },
  log: {
    meetPrint: {
      made: 'સંમેલનના {count, number} ઉમેદવારોની PDF બનાવી',
      downloaded: 'સંમેલનના {count, number} ઉમેદવારોની PDF ડાઉનલોડ કરી',
      deleted: 'સંમેલનની એક PDF કાઢી નાખી',
      withdrawn: 'સંમેલનની એક PDF કાઢી નાખી, કારણ કે તેમાંના કોઈને હવે છાપી શકાય તેમ નથી',
      badgeMade: '{title} માટે નંબર {number} નો બૅજ બનાવ્યો',
    },
  },
};
