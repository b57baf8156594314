import type Sqlite from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import { COMPILED_ONCE } from './compiled-once.ts';
import type { AnyRow } from './database.ts';

/** Part of the speed trick in compiled-once.ts: rows made here take half the time of those that the driver makes. */
function withQuickRows(statement: Sqlite.Statement): SqliteStatement {
  const names = statement.columns().map(({ name }) => name);
  const blank: AnyRow = Object.fromEntries(names.map((name) => [name, null]));
  function rowOf(values: unknown[]): AnyRow {
    const row = { ...blank };
    for (let at = 0; at < names.length; at++) row[names[at] as string] = values[at];
    return row;
  }
  statement.raw();
  return {
    reader: true,
    all: (parameters) => (statement.all(...parameters) as unknown[][]).map(rowOf),
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => statement.iterate(parameters),
  };
}

/** Kysely would prepare each statement again for every query. */
export function withStatementCache(connection: Sqlite.Database): SqliteDatabase & { inTransaction: boolean } {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 300,
    memoMethod(text) {
      // The command line shares the file, and a deferred transaction fails at once if it writes first.
      const statement = connection.prepare(text === 'begin' ? 'begin immediate' : text);
      return text.startsWith(COMPILED_ONCE) ? withQuickRows(statement) : statement;
    },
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
