/** What log-out leaves on the device. */
const PREFERENCES = ['theme', 'language', 'cookieConsent'];

type Area = 'localStorage' | 'sessionStorage';

// A browser that blocks storage throws on every use. The site then works without remembering.

export function recall(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined forgets it. */
export function remember(key: string, value: string | undefined, area: Area = 'localStorage'): void {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, value);
  } catch {}
}

export function recallObject<Fields extends object>(key: string): Partial<Fields> {
  try {
    return JSON.parse(recall(key) ?? '{}');
  } catch {
    return {};
  }
}

/** Whatever an earlier account left on this device goes when another signs in. */
export function keepOnlyFor(accountId: string): void {
  if (recall('owner') !== accountId) forgetPersonalData();
  remember('owner', accountId);
}

export function forgetPersonalData(): void {
  try {
    for (const key of Object.keys(localStorage)) if (!PREFERENCES.includes(key)) localStorage.removeItem(key);
  } catch {}
}
