import type { Address } from '../../platform/navigation.ts';

/** Where the treasurer reads what a person and their household have paid. */
export function duesPageOf(personId: string): Address {
  return `/admin/manage/dues/member?id=${personId}`;
}
