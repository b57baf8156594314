import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { t, useLanguage } from '../platform/translate.ts';

function subscribe(listener: () => void): () => void {
  for (const event of ['online', 'offline']) window.addEventListener(event, listener);
  return () => {
    for (const event of ['online', 'offline']) window.removeEventListener(event, listener);
  };
}

/** Delayed, so that the service worker does not slow the first screen. */
const REGISTER_AFTER = 2000;

/** Shows a notice while the phone is offline, and registers the service worker that serves the offline page. */
export function OfflineNotice(): ReactNode {
  const isOnline = useSyncExternalStore(subscribe, () => navigator.onLine);
  const shown = useLanguage();
  useEffect(() => {
    const register = (): unknown =>
      navigator.serviceWorker
        ?.register(`/api/service-worker.js?language=${shown}`, { scope: '/' })
        .catch(() => {});
    const timer = setTimeout(register, REGISTER_AFTER);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div aria-live="polite" className="sticky top-0 z-40">
      {!isOnline && (
        <p className="bg-ink px-4 py-2 text-center font-semibold text-ground">{t('shell.offline.title')}</p>
      )}
    </div>
  );
}
