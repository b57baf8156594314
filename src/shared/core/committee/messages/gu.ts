export const gu = {
  errors: {
    roleRequired: 'ઓછામાં ઓછી એક જવાબદારી પસંદ કરો.',
    onlyMembersAdmin: '{name}ની મંજૂરી હજી બાકી છે. ફક્ત સભ્યને જ એડમિન બનાવી શકાય.',
    alreadyAdmin: '{name} પહેલેથી એડમિન છે.',
    noLongerAdmin: '{name} હવે એડમિન નથી. બીજું કંઈ કરવાનું બાકી નથી.',
    lastAdmin: 'સમાજમાં ઓછામાં ઓછા એક એડમિન હોવા જોઈએ. પહેલાં બીજા કોઈને એડમિન બનાવો.',
    removeAdminFailed: 'એડમિનને હટાવી શકાયા નહીં. ફરી પ્રયત્ન કરો.',
    addAdminFailed: 'એડમિન ઉમેરી શકાયા નહીં. ફરી પ્રયત્ન કરો.',
    emailOrUsernameRequired: 'ઈમેલ કે યુઝરનેમ લખો',
  },
  admins: {
    title: 'એડમિન',
    search: 'નામ, યુઝરનેમ કે ઈમેલ',
    joinDate: 'જોડાયાની તારીખ',
    addedBy: 'ઉમેરનાર',
    login: 'ઈમેલ કે યુઝરનેમ',
    loginHint: 'તેઓ પહેલેથી સભ્ય હોવા જોઈએ.',
    add: 'એડમિન ઉમેરો',
    named: '{name} ({login})',
    addConfirm: '{name} દરેક એકાઉન્ટ અને પ્રોફાઇલ જોઈ શકશે, અને તમે કરી શકો તે બધું કરી શકશે.',
    roles: 'જવાબદારીઓ',
    rolesConfirm: '{name}ને આ જવાબદારીઓ મળશે: {roles}.',
    change: 'જવાબદારીઓ બદલો',
    changeConfirm: '{name} પાસે ફક્ત અહીં ટિક કરેલી જવાબદારીઓ જ રહેશે.',
    added: 'એડમિન ઉમેર્યા',
    removeConfirm: '{name} હવે એડમિન નહીં રહે. તેઓ સભ્ય તો રહેશે.',
    removed: 'એડમિન હટાવ્યા',
  },
  log: {
    admin: {
      added: '{name}ને એડમિન બનાવ્યા',
      rolesGiven: '{name}ને આ જવાબદારીઓ આપી: {fields}',
      limited: '{name}ને ફક્ત પેમેન્ટ માટે એડમિન બનાવ્યા',
      removed: '{name} હવે એડમિન નથી',
    },
  },
  mails: {
    rolesGiven: {
      subject: 'કમિટીમાં તમારી જવાબદારીઓ',
      text: '{admin}એ તમને {association}માં આ જવાબદારીઓ આપી છે: {fields}.',
      action: 'એડમિન પેજ ખોલો',
    },
    adminLimited: {
      subject: 'હવે તમે પેમેન્ટ માટે એડમિન છો',
      text: '{admin}એ તમને ફક્ત પેમેન્ટ માટે {association}ના એડમિન બનાવ્યા છે.',
      action: 'એડમિન પેજ ખોલો',
    },
    adminAdded: {
      subject: 'હવે તમે એડમિન છો',
      text: '{admin}એ તમને {association}ના એડમિન બનાવ્યા છે.',
      action: 'એડમિન પેજ ખોલો',
    },
    adminRemoved: {
      subject: 'હવે તમે એડમિન નથી',
      text: '{admin}એ તમને {association}ના એડમિનમાંથી હટાવ્યા છે. તમે સભ્ય તો છો જ.',
      action: 'મારું હોમ પેજ ખોલો',
    },
    roleChangedForAdmins: {
      subject: '{name}ના એડમિન અધિકાર બદલાયા',
      text: '{admin}એ {name}ને {role, select, admin {બધા અધિકાર સાથે એડમિન બનાવ્યા છે} treasurer {ફક્ત પેમેન્ટ માટે એડમિન બનાવ્યા છે} some {આ જવાબદારીઓ આપી છે: {fields}} other {એડમિનમાંથી હટાવ્યા છે}}.',
      action: 'એડમિનની યાદી જુઓ',
    },
  },
  labels: {
    role: {
      admin: 'એડમિન',
      secretary: 'મંત્રી',
      treasurer: 'ખજાનચી',
    },
  },
  roleDescriptions: {
    admin: 'જવાબદારીઓ, સેટિંગ્સ અને બેકઅપ સહિત બધું જ.',
    secretary:
      'સભ્યોને મંજૂરી આપવી, કુટુંબ રજિસ્ટર રાખવું, અને સૂચનાઓ તથા કાર્યક્રમો પ્રકાશિત કરવા. પ્રોફાઇલ અને હિસાબ દેખાતાં નથી.',
    treasurer: 'પેમેન્ટ, લવાજમ, દાન અને વર્ષના હિસાબનું કામ. સભ્યોનાં નામ અને ફોન દેખાય છે, પણ પ્રોફાઇલ નહીં.',
  },
  overview: {
    tiles: {
      admin: {
        title: 'એડમિન',
        text: 'કમિટીના {count, number} જણ',
      },
    },
    steps: {
      secondAdmin: {
        title: 'પૂરા અધિકારવાળા બીજા એડમિન ઉમેરો',
        why: 'તમારો પાસવર્ડ ખોવાય તો કામ લાગે',
      },
    },
  },
};
