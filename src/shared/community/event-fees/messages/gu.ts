export const gu = {
  eventFees: {
    title: 'કાર્યક્રમ ફી',
    towards: '{title} ની ફી',
    heads: '{count, plural, one {# વ્યક્તિ} other {# લોકો}}',
    rest: '{amount} માંથી બાકી',
    pay: '{amount} ભરો',
    owed: '{amount} ભરવાના બાકી છે. તમે પહોંચો તે પહેલાં ફી ન ભરાયેલી બેઠકો કમિટી છૂટી કરી શકે છે.',
    claimed: 'ખજાનચી તમારી {amount} ની ચુકવણી તપાસી રહ્યા છે.',
    paid: '{amount} ભર્યા',
    toRefund: 'તમારા {amount} પરત કરવાના બાકી છે. ખજાનચીને જણાવ્યું છે.',
    kept: '{amount} પરત નહીં મળે.',
    receipts: 'તમારી ચુકવણીઓ જુઓ',
    refunds: {
      title: 'પરત કરવાની રકમ',
      lead: 'ભરાયેલી પણ હવે લાગુ ન પડતી કાર્યક્રમ ફી. રકમ પરત કરો, પછી ચુકવણી પર નોંધો.',
      empty: 'કોઈ રકમ પરત કરવાની નથી.',
      total: '{count, plural, one {# ચુકવણીના} other {# ચુકવણીઓના}} {amount} પરત કરવાના',
      owed: 'આમાંથી {amount} પરત કરવાના છે.',
      causes: {
        cancelled: 'કાર્યક્રમ રદ થયો.',
        withdrew: 'તેમણે પોતાની બેઠકો છોડી દીધી.',
        overpaid: 'આવનાર કરતાં વધુ લોકોની ફી ભરી છે.',
      },
      keep: 'પરત ન કરો',
      keepConfirm:
        '{name} ની ફીમાંથી {amount} સંસ્થા રાખશે, અને તે પરત કરવાની યાદીમાંથી નીકળી જશે. તેમને તમારા કારણ સાથે જણાવાશે.',
      keptDone: 'પરત કર્યા વિના પતાવ્યું',
    },
  },
  errors: {
    refundChanged: 'આ ચુકવણી પર પરત કરવાની રકમ બદલાઈ છે. કૃપા કરીને ફરી જુઓ.',
    noFeeWhileWaiting: 'પ્રતીક્ષા યાદીમાં હો ત્યારે ફી ભરવાની નથી. બેઠકો મળે ત્યારે ભરો.',
  },
  log: {
    payment: {
      feeKept: '{title} માટે {name} ની ફીમાંથી {amount} પરત કરવાના નથી: {reason}',
    },
  },
  mails: {
    eventFeeKept: {
      subject: '{title} ની તમારી ફી વિશે',
      text: '{title} ની તમારી ફીમાંથી {amount} પરત નહીં મળે. કારણ: {reason}',
      action: 'તમારી ચુકવણીઓ જુઓ',
    },
  },
  overview: {
    waits: {
      eventRefunds: '{count, plural, one {# કાર્યક્રમ ફી પરત કરવાની છે} other {# કાર્યક્રમ ફી પરત કરવાની છે}}',
    },
  },
};
