export const gu = {
  errors: {
    mailNotRetryable: 'બાકી રહેલો કે નિષ્ફળ ગયેલો ઈમેલ જ ફરી મોકલી શકાય.',
  },
  mail: {
    title: 'ઈમેલ',
    search: 'ઈમેલ એડ્રેસ',
    empty: 'સાઇટ જે ઈમેલ લખે તે દરેક અહીં દેખાશે.',
    to: 'કોને',
    subject: 'વિષય',
    queued: 'કતારમાં મૂક્યો',
    status: {
      waiting: 'બાકી',
      sent: 'મોકલ્યો',
      failed: 'નિષ્ફળ',
      skipped: 'મોકલ્યો નથી',
    },
    skipped: 'તે વખતે ઈમેલનું સેટઅપ નહોતું',
    attempts: '{count, plural, other {# પ્રયત્ન}} પછી: {reason}',
    retry: 'ફરી મોકલો',
    retried: 'ફરી કતારમાં મૂક્યો',
    test: 'ટેસ્ટ ઈમેલ મોકલો',
    tested: 'તમારા માટે ટેસ્ટ ઈમેલ કતારમાં છે',
  },
  log: {
    mail: {
      retried: '{name} માટેનો ઈમેલ ફરી કતારમાં મૂક્યો',
      tested: 'ટેસ્ટ ઈમેલ કતારમાં મૂક્યો',
    },
  },
  letter: {
    greeting: 'નમસ્તે {name},',
    contact: 'કંઈ પૂછવું છે? {phone} પર ફોન કરો અથવા {email} પર લખો.',
    handover:
      'આ લિંકથી {association} પરની તમારી સગપણ પ્રોફાઇલ તમારા પોતાના એકાઉન્ટમાં આવી જશે. એકાઉન્ટ ન હોય તો પહેલાં નોંધણી કરો. લિંક 7 દિવસ સુધી, એક જ વાર ચાલશે.',
    suspendedAfterReport: 'કમિટી આ પ્રોફાઇલ વિશેની એક ફરિયાદની તપાસ કરી રહી છે.',
    suspensionPassedOn: 'આ ખાતાની પ્રોફાઇલ {number} સસ્પેન્ડ હતી ત્યારે ડિલીટ કરાઈ હતી.',
    reportedProfileSuspended: 'પ્રોફાઇલ સસ્પેન્ડ કરવામાં આવી છે.',
    serverOperator: 'સર્વર સંભાળનાર',
  },
  mails: {
    test: {
      subject: '{association} તરફથી ટેસ્ટ ઈમેલ',
      text: 'આ ઈમેલ તમને મળ્યો, એટલે ઈમેલનાં સેટિંગ્સ બરાબર ચાલે છે.',
      action: 'ઈમેલની કતાર જુઓ',
    },
  },
};
