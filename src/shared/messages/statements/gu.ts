export const gu = {
  errors: {
    statementNoColumns:
      'તારીખ, વિગત અને જમા રકમની કૉલમ મળી નહીં. બેંકે આપ્યું હોય તેવું જ Excel કે CSV સ્ટેટમેન્ટ અપલોડ કરો.',
    statementColumnsAlike: '"{first}" અને "{second}" કૉલમમાં એક જ માહિતી લાગે છે. એક ડિલીટ કરો.',
    statementDateInvalid: 'લાઇન {line}: "{value}" સાચી તારીખ નથી. સ્ટેટમેન્ટ ફરી ડાઉનલોડ કરો.',
    statementMonthFirst:
      'લાઇન {line}: {value}માં મહિનો પહેલાં છે. સ્ટેટમેન્ટ Excelમાં સેવ કર્યા વગર, બેંકે આપ્યું હોય તેવું જ અપલોડ કરો.',
    statementDatesSwapped: 'Excelમાં દિવસ અને મહિના ઊલટસૂલટ થયા લાગે છે. બેંકે આપ્યું હોય તેવું જ સ્ટેટમેન્ટ અપલોડ કરો.',
    statementAmountInvalid: 'લાઇન {line}: "{value}" એ 1,250.00 જેવી રકમ નથી. સ્ટેટમેન્ટ ફરી ડાઉનલોડ કરો.',
    statementRowUnclear: 'લાઇન {line}માં કેટલા પૈસા આવ્યા કે ગયા તે દેખાતું નથી. સ્ટેટમેન્ટ ફરી ડાઉનલોડ કરો.',
    creditTooSmall: 'આ જમા રકમમાંથી ફક્ત {amount} બાકી છે, જે જણાવેલા પેમેન્ટ માટે પૂરતા નથી.',
  },
  statements: {
    open: 'બેંક સ્ટેટમેન્ટ અપલોડ કરો',
    title: 'બેંક સ્ટેટમેન્ટ',
    lead: 'તમારી બેંકમાંથી સ્ટેટમેન્ટ Excel કે CSVમાં ડાઉનલોડ કરીને અહીં પસંદ કરો. સભ્યોએ જણાવેલાં પેમેન્ટની જમા રકમો જ સચવાશે.',
    choose: 'સ્ટેટમેન્ટ પસંદ કરો',
    range: '{from}થી {to} સુધીમાં {count, plural, other {# જમા એન્ટ્રી}}',
    noCredits: 'આ ફાઇલમાં કોઈ જમા રકમ નથી.',
    noClaims: 'કોઈ પેમેન્ટ ચકાસવાનું બાકી નથી.',
    matched: 'મેળ મળ્યો',
    approveAll: 'મેળ મળેલાં {count, number} મંજૂર કરો',
    approved: '{count, plural, other {# પેમેન્ટ}} મંજૂર',
    unsettled: 'આટલાં જોઈ લેવાં પડશે',
    verdicts: {
      matched: 'મેળ મળ્યો',
      wrongAmount: 'ખોટી રકમ: જમા રકમ જણાવેલી રકમ કરતાં ઓછી છે',
      largerCredit: 'ખોટી રકમ: જમા રકમ જણાવેલી રકમ કરતાં વધુ છે',
      referenceReused: 'ફરી વપરાયેલો રેફરન્સ: આ જમા રકમ બીજા પેમેન્ટ સામે ગણાઈ ગઈ છે',
      noCredit: 'આ સ્ટેટમેન્ટની કોઈ જમા રકમમાં આ રેફરન્સ નથી',
      onlyDebit: 'આ રેફરન્સ ઉધાર રકમનો છે, જમાનો નહીં',
      noReference: 'જણાવેલા પેમેન્ટમાં રેફરન્સ નથી',
    },
    attach: 'જમા રકમ જોડો',
    attachTo: '{name}એ જણાવેલા પેમેન્ટ સાથે જમા રકમ જોડો',
    attachThis: 'જોડો',
    noneLargeEnough: 'મેળ વગરની કોઈ જમા રકમ આ પેમેન્ટ માટે પૂરતી નથી.',
    unmatched: 'મેળ વગરની જમા રકમો ({count, number})',
    left: 'તેમાંથી {amount} બાકી છે',
  },
  log: {
    statement: {
      read: 'બેંક સ્ટેટમેન્ટ વંચાયું. જમા એન્ટ્રી: {credits, number}. નવા મેળ: {matched, number}.',
      attached: '{name}એ જણાવેલા પેમેન્ટ સાથે {amount}ની જમા રકમ હાથે જોડવામાં આવી',
    },
  },
};
