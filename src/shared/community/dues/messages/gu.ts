export const gu = {
  labels: {
    settings: {
      hasDues: 'સભ્યપદનું લવાજમ',
      owesArrears: 'પાછલાં વર્ષોનું બાકી લવાજમ પણ ભરવાનું છે',
    },
  },
  errors: {
    duesNotOwed: 'આ લવાજમ હવે બાકી નથી. કદાચ હમણાં જ ભરાયું કે માફ થયું છે. હવે શું બાકી છે તે જોવા પાનું ફરી ખોલો.',
  },
  dues: {
    title: 'લવાજમ',
    range: '{from} થી {to}',
    cover: {
      years: '{years} નું લવાજમ',
      life: 'આજીવન સભ્યપદ',
      lifeAndYears: 'આજીવન સભ્યપદ, અને {years} નું લવાજમ',
    },
    holder: '{per, select, household {{name} નો પરિવાર} other {{name}}}',
    twice: {
      flag: 'બે વાર ભરાયું',
    },
  },
};
