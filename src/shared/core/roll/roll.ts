import type { RouteKey } from '../../platform/api.ts';

/** What a column of the roll can hold. A name may be spread over three. */
export const rollFields = ['name', 'middleName', 'surname', 'phone', 'email', 'joined', 'username'] as const;
export type RollField = (typeof rollFields)[number];

/** The column of each field, counted from 0. */
export type RollColumns = Partial<Record<RollField, number>>;

export const importActions = ['add', 'change', 'same', 'refuse'] as const;
export const refusalReasons = [
  'rowFormerMember',
  'rowNoContact',
  'rowPhoneInvalid',
  'rowPhoneShortened',
  'rowEmailInvalid',
  'rowNoName',
  'rowNameTooLong',
  'rollLettersLost',
  'rowRepeated',
  'rowAboveHeadings',
] as const;

type KindOf<Key> = Key extends `POST /api/admin/exports/${infer Kind}` ? Kind : never;
export type ExportKind = KindOf<RouteKey>;

/** A link to such an address opens only on the server itself, or on its own network. */
export function isLocalUrl(url: string): boolean {
  const { hostname } = new URL(url);
  return /^(127|10|0|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[(::1?\]|f[cde])|^[^.[]+$|\.(local|localhost|lan|internal)$/.test(
    hostname,
  );
}
