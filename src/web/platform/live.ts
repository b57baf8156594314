import { useEffect } from 'react';
import type { Topic } from '../../shared/platform/permissions.ts';
import { refresh } from './queries.ts';

const ADMIN = ['/api/admin/'];

const stalePaths: Record<Topic, string[]> = {
  session: [
    '/api/session',
    '/api/notices',
    '/api/interests',
    '/api/shortlist',
    '/api/contact-views',
    '/api/payments',
    '/api/profiles/{id}',
  ],
  reports: ADMIN,
  association: ['/api/association', '/api/fee', '/api/terms', '/api/session', ...ADMIN],
  accounts: ADMIN,
  payments: ADMIN,
  profiles: [...ADMIN, '/api/profiles/{id}'],
  logs: ['/api/admin/logs', '/api/admin/overview'],
  backups: ['/api/admin/overview'],
  booklets: ['/api/admin/booklet'],
  mails: ['/api/admin/mails', '/api/admin/overview'],
};

const RECONNECT_AFTER = 3000;
/** The server sends a heartbeat every 25 s. A mobile network can drop a connection without a word. */
const SILENCE_LIMIT = 60_000;
/** One change names several topics, and they are fetched together. */
const GATHER = 150;

function listen(): () => void {
  let source: EventSource | undefined;
  let reconnecting: number | undefined;
  const stale = new Set<string>();

  function markStale(paths: string[]): void {
    if (stale.size === 0) {
      setTimeout(() => {
        void refresh(...stale);
        stale.clear();
      }, GATHER);
    }
    for (const path of paths) stale.add(path);
  }

  function disconnect(): void {
    source?.close();
    clearTimeout(reconnecting);
  }

  function reconnectIn(delay: number): void {
    clearTimeout(reconnecting);
    reconnecting = window.setTimeout(connect, delay);
  }

  function connect(): void {
    disconnect();
    if (document.visibilityState !== 'visible') return;
    source = new EventSource('/api/events');
    reconnectIn(SILENCE_LIMIT);
    source.addEventListener('heartbeat', () => reconnectIn(SILENCE_LIMIT));
    // Anything may have changed while nobody was listening.
    source.onopen = () => markStale(Object.values(stalePaths).flat());
    // A long list of cards is fetched again only when something did happen, and not at every reconnection.
    source.onmessage = ({ data }) =>
      markStale([...(stalePaths[data as Topic] ?? []), ...(data === 'session' ? ['/api/profiles'] : [])]);
    source.onerror = () => {
      disconnect();
      markStale(['/api/session']);
      reconnectIn(RECONNECT_AFTER);
    };
  }

  connect();
  document.addEventListener('visibilitychange', connect);
  window.addEventListener('online', connect);
  return () => {
    disconnect();
    document.removeEventListener('visibilitychange', connect);
    window.removeEventListener('online', connect);
  };
}

/** While someone is signed in and the tab is visible, fetches again whatever the server names as stale. */
export function useLiveUpdates(accountId: string | undefined): void {
  useEffect(() => (accountId ? listen() : undefined), [accountId]);
}
