import type { Address } from '../../platform/navigation.ts';

export function paymentPage(id: string): Address {
  return `/admin/view/payment?id=${id}`;
}
