import { readStorage, writeStorage } from '../../platform/storage.ts';

// The phone's own camera opens a pass in a new tab, which finds the volunteer's link here.

const KEY = 'gateLink';

export function readKeptLink(): string | undefined {
  return readStorage(KEY);
}

export function keepLink(token: string): void {
  writeStorage(KEY, token);
}

/** An old tab leaves a newer link alone. */
export function forgetLink(token: string): void {
  if (readKeptLink() === token) writeStorage(KEY, undefined);
}
