// The type check runs this test: each marked line must be a type error.
import type { Address } from './navigation.ts';

export const addresses: Address[] = [
  '/settings',
  '/settings?tab=2',
  '/approve-user/a-token',
  // @ts-expect-error No screen declares it.
  '/setings',
  // @ts-expect-error Only its start is declared.
  '/settings/other',
];
