export const gu = {
  home: {
    title: 'હોમ',
    welcome: '{association}માં તમારું સ્વાગત છે',
    adminLead:
      '{count, plural, =0 {તમારું કોઈ કામ બાકી નથી.} one {કમિટીનું # કામ બાકી છે.} other {કમિટીનાં # કામ બાકી છે.}}',
    adminUnknown: 'કમિટીનાં બાકી કામ બતાવી શકાયાં નહીં.',
    adminLink: 'એડમિન પેજ ખોલો',
  },
};
