import type Sqlite from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type { AnyRow } from './database.ts';
import { PREPARED } from './fragment.ts';

const CACHED_STATEMENTS = 300;

/** Rows made here take half the time of those that the driver makes. */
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

export function withStatementCache(connection: Sqlite.Database): SqliteDatabase & { inTransaction: boolean } {
  const statements = new Map<string, SqliteStatement>();

  function prepare(text: string): SqliteStatement {
    // The command line shares the file, and a deferred transaction fails at once if it writes first.
    const prepared = connection.prepare(text === 'begin' ? 'begin immediate' : text);
    const statement = text.startsWith(PREPARED) && prepared.reader ? withQuickRows(prepared) : prepared;
    const [oldest] = statements.keys();
    if (oldest && statements.size >= CACHED_STATEMENTS) statements.delete(oldest);
    statements.set(text, statement);
    return statement;
  }

  return {
    close: () => connection.close(),
    // Kysely reads this to learn that SQLite rolled back by itself, as it does on a full disk.
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare: (text) => statements.get(text) ?? prepare(text),
  };
}
