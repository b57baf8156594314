export const gu = {
  log: {
    account: {
      downloaded: '{name}એ પોતાનો ડેટા ડાઉનલોડ કર્યો',
      deleted: '{name}એ પોતાનું એકાઉન્ટ ડિલીટ કર્યું',
      removed: '{name}નું એકાઉન્ટ હટાવાયું',
    },
  },
  mails: {
    accountRemoved: {
      subject: 'તમારું એકાઉન્ટ હટાવાયું છે',
      text: '{association}ની કમિટીએ તમારું એકાઉન્ટ હટાવ્યું છે. તમને આમાં ભૂલ લાગે તો કમિટીનો સંપર્ક કરો.',
      action: 'મદદ મેળવો',
    },
    accountDeleted: {
      subject: 'તમારું એકાઉન્ટ ડિલીટ થયું છે',
      text: 'તમારા કહેવા મુજબ, {association} પરનું તમારું એકાઉન્ટ તેની પ્રોફાઇલ અને ફોટા સાથે ડિલીટ કર્યું છે.',
      action: 'મદદ મેળવો',
    },
    adminAccountDeleted: {
      subject: 'એક એડમિનનું એકાઉન્ટ ડિલીટ થયું: {name}',
      text: '{kind, select, accountRemoved {{admin}એ એડમિન {name}નું એકાઉન્ટ હટાવ્યું છે.} other {એડમિન {name}એ પોતાનું એકાઉન્ટ ડિલીટ કર્યું છે.}}',
      action: 'એડમિનની યાદી જુઓ',
    },
  },
};
