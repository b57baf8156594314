import { useEffect } from 'react';
import type { Topic } from '../../shared/platform/permissions.ts';
import type { QueryRoute } from './api.ts';
import { features } from './feature.ts';
import { refetch, routesOf } from './queries.ts';

const RECONNECT_AFTER = 3000;
/** The server sends a heartbeat every 25 s. A mobile network can drop a connection silently. */
const SILENCE_LIMIT = 60_000;
/** One change names several topics, and they are fetched together. */
const BATCH_DELAY = 150;

/** Anything may have changed while nobody was listening. */
function staleAfterSilence(): QueryRoute[] {
  const spared = features.flatMap(({ longLists = [] }) => longLists);
  return features
    .flatMap(({ stale = {} }) => Object.values(stale).flat())
    .filter((route) => !spared.includes(route));
}

function listen(): () => void {
  let source: EventSource | undefined;
  let reconnecting: number | undefined;
  const stale = new Set<QueryRoute>();

  function markStale(routes: QueryRoute[]): void {
    if (stale.size === 0) {
      setTimeout(() => {
        void refetch(...stale);
        stale.clear();
      }, BATCH_DELAY);
    }
    for (const route of routes) stale.add(route);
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
    source.onopen = () => markStale(staleAfterSilence());
    source.onmessage = ({ data }) => markStale(routesOf(data as Topic));
    source.onerror = () => {
      disconnect();
      markStale(['GET /api/session']);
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
