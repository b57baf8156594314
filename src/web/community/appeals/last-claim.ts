import type { Address } from '../../platform/navigation.ts';
import { readStorage, writeStorage } from '../../platform/storage.ts';

// A visitor who did not keep their link finds it again on the appeal, on the same phone.

export function addressOfClaim(token: string): Address {
  return `/my-donation#${token}` as Address;
}

export function rememberClaim(fundId: string, token: string): void {
  writeStorage(`donation:${fundId}`, token);
}

export function lastClaimTo(fundId: string): string | undefined {
  return readStorage(`donation:${fundId}`);
}
