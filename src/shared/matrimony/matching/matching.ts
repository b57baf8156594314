/** What a filter narrows by, and what a partner preference asks for. */
export const criterionNames = [
  'age',
  'height',
  'place',
  'education',
  'income',
  'maritalStatus',
  'diet',
  'manglik',
] as const;
export type CriterionName = (typeof criterionNames)[number];

/** The criteria that accept any of several answers. */
export const choiceCriteria = ['maritalStatus', 'diet', 'manglik'] as const;

export const sorts = ['name', 'newest', 'fit'] as const;
export const gotraRules = ['none', 'own', 'ownAndMothers'] as const;

/** The youngest age in each band. */
export const ageBands = [18, 25, 30, 35, 40] as const;
