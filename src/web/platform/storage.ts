/** The keys that stay on the device after a log-out. */
const PREFERENCES = ['theme', 'language', 'cookieConsent'];

type Area = 'localStorage' | 'sessionStorage';

// A browser that blocks storage throws on every use. The site then works without remembering.

export function readStorage(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A value of undefined removes the key. */
export function writeStorage(key: string, value: string | undefined, area: Area = 'localStorage'): void {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, value);
  } catch {}
}

export function readStoredObject<Fields extends object>(key: string): Partial<Fields> {
  try {
    return JSON.parse(readStorage(key) ?? '{}');
  } catch {
    return {};
  }
}

/** Whatever an earlier account left on this device goes when another signs in. */
export function clearStorageOfOthers(accountId: string): void {
  if (readStorage('owner') !== accountId) forgetPersonalData();
  writeStorage('owner', accountId);
}

export function forgetPersonalData(): void {
  try {
    for (const key of Object.keys(localStorage)) if (!PREFERENCES.includes(key)) localStorage.removeItem(key);
  } catch {}
}
