import type { RouteKey } from '../../platform/api.ts';

/** The columns of a plain list of contacts. A name may be spread over three. */
export const contactFields = [
  'name',
  'middleName',
  'surname',
  'phone',
  'email',
  'joined',
  'username',
] as const;

export const homeFields = ['address', 'area', 'city', 'nativePlace', 'gotra'] as const;
export type HomeField = (typeof homeFields)[number];

export const detailFields = [
  'gender',
  'birthDate',
  'occupation',
  'birthName',
  'birthGotra',
  'diedOn',
  'memberNumber',
  'memberClass',
  'paidUpTo',
] as const;
export type DetailField = (typeof detailFields)[number];

/** The last three are only in an export of the register. */
export const registerColumns = [
  'family',
  'relation',
  'age',
  ...homeFields,
  ...detailFields,
  'parentIds',
  'spouseIds',
  'entryId',
] as const;
export type RegisterColumn = (typeof registerColumns)[number];

/** What a column of the roll can hold. */
export const rollFields = [...contactFields, ...registerColumns] as const;
export type RollField = (typeof rollFields)[number];

/** The column of each field, counted from 0. */
export type RollColumns = Partial<Record<RollField, number>>;

export const importActions = ['add', 'change', 'same', 'refuse'] as const;
export const refusalReasons = [
  'rowFormerMember',
  'rowNoName',
  'rowNameTooLong',
  'rollLettersLost',
  'rowRepeated',
  'rowAboveHeadings',
] as const;

export const familyMarks = ['number', 'merged', 'blankRows', 'head'] as const;
export type FamilyMark = (typeof familyMarks)[number];

const warningsByTopic = {
  contact: [
    'rowPhoneLeftOut',
    'rowShortenedPhoneLeftOut',
    'rowEmailLeftOut',
    'rowSeveralPhones',
    'rowSeveralEmails',
    'rowPhoneAbroad',
    'rowEmailRepeated',
  ],
  date: [
    'rowYearOnly',
    'rowDateInvalid',
    'rowMonthFirst',
    'rowDateSwapped',
    'rowDateInFuture',
    'rowDayLeftOut',
    'rowFutureDayLeftOut',
    'rowPaidUpToLeftOut',
  ],
  cell: ['rowCellLeftOut', 'rowLongCellLeftOut'],
  family: ['rowInOtherFamily', 'rowFamilyNumberTaken', 'rowOwnHomeLeftOut', 'rowRelationStays'],
  namesake: ['rowNameKnown', 'rowNamesake', 'rowNameOfFormerMember', 'rowAdmitted'],
  death: ['rowDeathToRecord', 'rowDeathStays'],
  kept: ['rowOfJoinedMember', 'rowOfCommitteeMember', 'rowTheirOwnDetails', 'rowChangedSince', 'rowMerged'],
};
type WarningTopic = keyof typeof warningsByTopic;
export const warningTopics = Object.keys(warningsByTopic) as WarningTopic[];

export function warningTopicOf(code: string): WarningTopic {
  return warningTopics.find((topic) => warningsByTopic[topic].includes(code)) ?? 'cell';
}

type KindOf<Key> = Key extends `POST /api/admin/exports/${infer Kind}` ? Kind : never;
export type ExportKind = KindOf<RouteKey>;

/** A link to such an address opens only on the server itself, or on its own network. */
export function isLocalUrl(url: string): boolean {
  const { hostname } = new URL(url);
  return /^(127|10|0|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[(::1?\]|f[cde])|^[^.[]+$|\.(local|localhost|lan|internal)$/.test(
    hostname,
  );
}
