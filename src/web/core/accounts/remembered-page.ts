import type { Address } from '../../platform/navigation.ts';
import { readStorage, writeStorage } from '../../platform/storage.ts';

const KEY = 'rememberedPage';

export function rememberPage(path: string): void {
  writeStorage(KEY, path, 'sessionStorage');
}

export function forgetPage(): void {
  writeStorage(KEY, undefined, 'sessionStorage');
}

/** Where to go after logging in. Only a local path: a browser reads `//host` and `/\host` as another site. */
export function rememberedPage(): Address {
  const path = readStorage(KEY, 'sessionStorage') ?? '';
  return /^\/(?![/\\\s])/.test(path) ? (path as Address) : '/';
}
