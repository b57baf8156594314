import type { ComponentType } from 'react';
import { MINUTE } from '../../shared/rules/dates.ts';
import { recall, remember } from '../platform/storage.ts';

const LOAD_TIMEOUT = 2 * MINUTE;

/** Whether this tab may reload itself now. It never does so twice in a minute, so there can be no loop. */
function takeReload(): boolean {
  if (Date.now() - Number(recall('reloadedAt', 'sessionStorage') ?? 0) < MINUTE) return false;
  remember('reloadedAt', String(Date.now()), 'sessionStorage');
  return navigator.onLine && recall('reloadedAt', 'sessionStorage') !== undefined;
}

/**
 * A screen whose script loads on first use. After an upgrade the script that an open tab asks for is gone,
 * so the tab loads the page that it was going to afresh.
 */
export function lazyScreen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
  destination: () => string,
): () => Promise<{ Component: ComponentType }> {
  return async () => {
    const timeout = new Promise<never>((_, reject) => setTimeout(reject, LOAD_TIMEOUT, new Error(name)));
    try {
      return { Component: (await Promise.race([load(), timeout]))[name] };
    } catch (error) {
      if (!takeReload()) throw error;
      window.location.assign(destination());
      return timeout;
    }
  };
}
