import { MINUTE } from '../../shared/platform/dates.ts';
import { recall, remember } from './storage.ts';

/** Whether this tab may reload itself now. It never does so twice in a minute, so there can be no loop. */
export function takeReload(): boolean {
  if (Date.now() - Number(recall('reloadedAt', 'sessionStorage') ?? 0) < MINUTE) return false;
  remember('reloadedAt', String(Date.now()), 'sessionStorage');
  return navigator.onLine && recall('reloadedAt', 'sessionStorage') !== undefined;
}

/** After an upgrade, the files that an open tab asks for are gone. */
export function reloadOrThrow(error: unknown): void {
  if (!takeReload()) throw error;
  window.location.reload();
}
