export const gu = {
  labels: {
    settings: {
      hasEvents: 'કાર્યક્રમો',
    },
    event: {
      title: 'કાર્યક્રમનું નામ',
      text: 'વિગત',
      startsAt: 'શરૂઆત',
      endsAt: 'સમાપ્તિ',
      venue: 'સ્થળ',
      capacity: 'બેઠકો',
      repliesCloseAt: 'જવાબ આપવાનો છેલ્લો સમય',
      isPublic: 'લૉગ-ઇન વગરના લોકોને પણ બતાવો',
      adultFeePaise: 'એક પુખ્ત વ્યક્તિની ફી (₹)',
      childFeePaise: 'એક બાળકની ફી (₹)',
      guestFeePaise: 'એક મહેમાનની ફી (₹)',
    },
  },
  errors: {
    eventTitleRequired: 'કાર્યક્રમનું નામ લખો',
    eventVenueRequired: 'સ્થળ લખો',
    eventStartUnreadable: 'શરૂઆતની સાચી તારીખ અને સમય લખો',
    eventEndUnreadable: 'સમાપ્તિની સાચી તારીખ અને સમય લખો',
    eventCloseUnreadable: 'જવાબ બંધ થવાની સાચી તારીખ અને સમય લખો, અથવા ખાલી રાખો',
    eventInPast: 'આ સમય વીતી ગયો છે. તારીખ અને વર્ષ તપાસો.',
    eventEndsBeforeStart: 'સમાપ્તિનો સમય શરૂઆત પછીનો હોવો જોઈએ',
    eventClosesAfterEnd: 'જવાબનો છેલ્લો સમય કાર્યક્રમ પૂરો થયા પછીનો ન હોઈ શકે',
    eventClosesInPast: 'આ સમય વીતી ગયો છે, તેથી કોઈ જવાબ આપી શકશે નહીં',
    eventCapacityInvalid: '1 થી 1,00,000 સુધીની પૂર્ણ સંખ્યા લખો, અથવા મર્યાદા ન હોય તો ખાલી રાખો',
    eventFeeInvalid: '₹1,00,000 સુધીની રકમ લખો, અથવા મફત હોય તો ખાલી રાખો',
    headsInvalid: '0 થી 50 સુધીની પૂર્ણ સંખ્યા લખો',
    eventIsCancelled: 'આ કાર્યક્રમ રદ થયો છે.',
    eventIsOver: 'આ કાર્યક્રમ પૂરો થઈ ગયો છે.',
    eventRepliesClosed: 'જવાબ આપવાનો સમય પૂરો થયો છે. વધુ લોકોને આવવું હોય તો સમિતિને પૂછો.',
    eventRepliesElsewhere: 'આ કાર્યક્રમની નોંધણી અલગથી થાય છે. તે માટે તેનું પેજ ખોલો.',
    eventReplyNeedsAdult: 'જવાબ પરિવારની કોઈ પુખ્ત વ્યક્તિએ આપવો પડશે.',
    eventReplyChanged:
      'કોઈએ હમણાં જ તમારા પરિવારનો જવાબ બદલ્યો છે. તે જુઓ, અને તમારો જવાબ હજી સાચો હોય તો ફરી મોકલો.',
    eventSeatsShort:
      '{free, plural, =0 {બધી બેઠકો ભરાઈ ગઈ છે} one {ફક્ત # વધુ બેઠક ખાલી છે} other {ફક્ત # વધુ બેઠકો ખાલી છે}}. તમારી પહેલાંની બેઠકો ({held, number}) યથાવત્ છે.',
  },
  log: {
    event: {
      created: 'કાર્યક્રમ “{title}” પ્રકાશિત થયો',
      edited: 'કાર્યક્રમ “{title}” બદલાયો: {fields}',
      cancelled: 'કાર્યક્રમ “{title}” રદ થયો: {reason}',
    },
  },
  mails: {
    eventChanged: {
      subject: 'નવો સમય કે સ્થળ: {title}',
      text: '“{title}” નો સમય હવે {when} અને સ્થળ {venue} છે. તમારો જવાબ યથાવત્ છે. જરૂર હોય તો બદલો.',
      action: 'કાર્યક્રમ ખોલો',
    },
    eventCancelled: {
      subject: 'રદ: {title}',
      text: '“{title}” ({when}) રદ થયો છે. કારણ: {reason}',
      action: 'કાર્યક્રમ ખોલો',
    },
    eventSeated: {
      subject: 'તમને બેઠકો મળી: {title}',
      text: '“{title}” માં બેઠકો ખાલી થઈ અને તમને મળી છે. હવે ન આવી શકો તો જવાબ બદલો, જેથી બીજો પરિવાર આવી શકે.',
      action: 'કાર્યક્રમ ખોલો',
    },
  },
};
