export const gu = {
  overview: {
    title: 'એડમિન પેજ',
    back: 'એડમિન પેજ',
    noMail:
      'ઈમેલનું સેટઅપ નથી, એટલે કોઈને ઈમેલ જતા નથી. બાકી બધું ચાલે છે: સભ્યોને મેસેજ તેમના હોમ પેજ પર દેખાય છે, અને તમે તેમને WhatsApp પર જણાવી શકો છો. ઈમેલ મોકલવા હોય તો સર્વર સંભાળનારને SMTP_URL સેટ કરવા કહો.',
    waiting: '{count, number} બાકી',
    failed: '{count, number} નિષ્ફળ',
    clear: 'કંઈ બાકી નથી',
    tiles: {
      user: {
        title: 'યુઝર',
        text: '{count, plural, one {# સભ્ય} other {# સભ્યો}}',
      },
      payments: {
        title: 'પેમેન્ટ',
        text: '{count, plural, other {# મંજૂર પેમેન્ટ}}',
      },
      matrimony: {
        title: 'સગપણ',
        text: '{count, plural, other {# મંજૂર પ્રોફાઇલ}}',
      },
      roll: {
        title: 'સભ્ય યાદી',
        text: 'સભ્યોને ઇમ્પોર્ટ કરો, આમંત્રણ આપો, એક્સપોર્ટ કરો',
      },
      booklet: {
        title: 'પુસ્તિકા',
        text: 'છાપેલી પરિચય પુસ્તિકા',
      },
      reports: {
        title: 'ફરિયાદો',
        text: 'સભ્યોની {count, plural, other {# ફરિયાદ}}',
      },
      mail: {
        title: 'ઈમેલ',
        text: 'બાકી, મોકલેલા અને નિષ્ફળ ઈમેલ',
      },
      admin: {
        title: 'એડમિન',
        text: '{count, plural, other {# એડમિન}}',
      },
      logs: {
        title: 'લૉગ',
        text: '{count, plural, other {# એન્ટ્રી}}',
      },
      info: {
        title: 'માહિતી',
        text: '{fee}ની ફી, સંપર્ક અને સેટિંગ્સ',
      },
    },
    couples: 'અત્યાર સુધીમાં {married, plural, other {# લગ્ન}} અને {engaged, plural, other {# સગાઈ}}',
    changed: '{count, plural, other {# મંજૂર પ્રોફાઇલમાં}} નામ, ફોટો કે ફોન બદલાયાં છે',
    chart: {
      title: 'મહિના મુજબ નોંધણી અને મંજૂરી',
      registered: 'નોંધણી',
      approved: 'મંજૂર',
      month: '{month}: {registered, number} નોંધણી, {approved, number} મંજૂર',
    },
  },
};
