import { MINUTE } from '../../shared/platform/dates.ts';
import { readStorage, writeStorage } from './storage.ts';

/** Whether this tab may reload itself now. It never does so twice in a minute, so there can be no loop. */
export function claimReload(): boolean {
  if (Date.now() - Number(readStorage('reloadedAt', 'sessionStorage') ?? 0) < MINUTE) return false;
  writeStorage('reloadedAt', String(Date.now()), 'sessionStorage');
  return navigator.onLine && readStorage('reloadedAt', 'sessionStorage') !== undefined;
}

/** After an upgrade, the files that an open tab asks for are gone. */
export function reloadOrThrow(error: unknown): void {
  if (!claimReload()) throw error;
  window.location.reload();
}
