import type Sqlite from 'better-sqlite3';
import type { SqliteDatabase } from 'kysely';
import { LRUCache } from 'lru-cache';

/** Kysely would prepare each statement again for every query. */
export function withStatementCache(connection: Sqlite.Database): SqliteDatabase & { inTransaction: boolean } {
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 300,
    // The command line shares the file, and a deferred transaction fails at once if it writes first.
    memoMethod: (text) => connection.prepare(text === 'begin' ? 'begin immediate' : text),
  });
  return {
    close: () => connection.close(),
    // Kysely reads this to learn that SQLite rolled back by itself, as it does on a full disk.
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare: (text) => statements.memo(text),
  };
}
