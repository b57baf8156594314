import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect, sql } from 'kysely';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

const CACHED_STATEMENTS = 300;

function withStatementCache(connection: Sqlite.Database): SqliteDatabase & { inTransaction: boolean } {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => connection.close(),
    // Kysely reads this to learn that SQLite rolled back by itself, as it does on a full disk.
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(text) {
      // The command line shares the file, and a deferred transaction fails at once if it writes first.
      const statement =
        statements.get(text) ?? connection.prepare(text === 'begin' ? 'begin immediate' : text);
      statements.delete(text);
      statements.set(text, statement);
      const [leastRecent] = statements.keys();
      if (leastRecent && statements.size > CACHED_STATEMENTS) statements.delete(leastRecent);
      return statement;
    },
  };
}

export function openSqlite(dataDir: string): Database {
  const connection = new Sqlite(join(dataDir, 'aangan.sqlite'), { timeout: 2000 });
  for (const pragma of [
    'journal_mode = WAL',
    'synchronous = FULL',
    'foreign_keys = ON',
    'secure_delete = ON',
  ]) {
    connection.pragma(pragma);
  }
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: withStatementCache(connection) }) });
  let listener: ((message: string) => void) | undefined;

  return {
    dialect: 'sqlite',
    db,
    transact: (work) => db.transaction().execute(work),
    broadcast: async (message) => listener?.(message),
    listen: async (onMessage) => {
      listener = onMessage;
    },
    limiter: (options) => new RateLimiterMemory(options),
    scrub: async () => {
      await sql`pragma wal_checkpoint(truncate)`.execute(db);
    },
    close: () => db.destroy(),
  };
}
