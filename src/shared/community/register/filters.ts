// What the register can be filtered by. Each filter is one text, so that it fits in an address.

/** Few people have one to themselves, so the register suggests what it holds. */
export const suggestedFilters = [
  'area',
  'nativePlace',
  'city',
  'gotra',
  'occupation',
  'memberClass',
  'paidUpTo',
  'birthGotra',
] as const;
const textFilters = [
  'name',
  'birthName',
  'phone',
  'email',
  'address',
  'memberNumber',
  'householdNumber',
] as const;
export const dateFilters = ['birthDate', 'joinedOn', 'diedOn'] as const;
export const yesOrNoFilters = ['isHead', 'hasJoined', 'isListed'] as const;

export const filterNames = [
  ...suggestedFilters,
  'age',
  'gender',
  ...dateFilters,
  ...textFilters,
  ...yesOrNoFilters,
  'standing',
] as const;
export type FilterName = (typeof filterNames)[number];

/** Living members, unless others are asked for. */
export const shownPeople = ['waiting', 'deceased', 'confirmed', 'all'] as const;

/** In place of a value, it finds those for whom the field is empty. */
export const NOT_FILLED = '-';

/** Between the two ends of a range, either of which may be missing: `18..30`, `1990..` */
export const UP_TO = '..';

/** One value alone is both ends. */
export function endsOf(range: string): [from: string, to: string] {
  const [from = '', to = from] = range.split(UP_TO);
  return [from.trim(), to.trim()];
}
