import type { Topic } from '../../shared/platform/common/contract.ts';
import type { Database } from './db/database.ts';

/** Names what went stale, and the account that it concerns. It never carries the data. */
export interface Announcement {
  topic: Topic;
  accountId?: string | undefined;
}

/** `gap` means that announcements may have been missed. */
type Listener = (announcement: Announcement | 'gap') => void;

export interface Events {
  publish(announcement: Announcement): Promise<void>;
  /** Gives the function that unsubscribes. */
  subscribe(listener: Listener): () => void;
}

export async function openEvents(database: Database): Promise<Events> {
  const listeners = new Set<Listener>();
  const deliver: Listener = (announcement) => {
    for (const listener of listeners) listener(announcement);
  };
  await database.listen(
    (message) => deliver(JSON.parse(message)),
    () => deliver('gap'),
  );
  return {
    publish: (announcement) => database.broadcast(JSON.stringify(announcement)),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
