import type { Permission, Topic } from '../../shared/platform/permissions.ts';
import type { Database } from './db/database.ts';

/** Names what went stale, and the account that it concerns. It never carries the data. */
export interface LiveUpdate {
  topic: Topic;
  accountId?: string | undefined;
  /** For an update that fewer may hear than its topic allows. */
  permission?: Permission;
}

/** `gap` means that updates may have been missed. */
type Listener = (update: LiveUpdate | 'gap') => void;

export interface LiveUpdates {
  publish(update: LiveUpdate): Promise<void>;
  /** Gives the function that unsubscribes. */
  subscribe(listener: Listener): () => void;
}

export async function openLiveUpdates(database: Database): Promise<LiveUpdates> {
  const listeners = new Set<Listener>();
  const deliver: Listener = (update) => {
    for (const listener of listeners) listener(update);
  };
  await database.listen(
    (message) => deliver(JSON.parse(message)),
    () => deliver('gap'),
  );
  return {
    publish: (update) => database.broadcast(JSON.stringify(update)),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
