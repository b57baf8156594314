import { type Kysely, sql } from 'kysely';
import { words } from '../../../shared/messages/server-words.ts';
import { OperatorError } from '../operator-error.ts';
import type { Database } from './database.ts';
import * as first from './migrations/001-first.ts';

/** In order, and forward only. One that a release contains is never edited. */
const migrations = { '001-first': first };

/**
 * Kysely's migrator leaves SQLite's changes outside a transaction. This runs in an ordinary write, so a crash
 * leaves no half schema, and processes that start together take turns.
 */
export async function migrate(database: Database): Promise<void> {
  await database.transact(async (db) => {
    await sql`create table if not exists migrations (name text primary key)`.execute(db);
    const { rows } = await sql<{ name: string }>`select name from migrations`.execute(db);
    const unknown = rows.find(({ name }) => !(name in migrations));
    if (unknown) throw new OperatorError(words('terminal.databaseTooNew', { migration: unknown.name }));

    for (const [name, migration] of Object.entries(migrations)) {
      if (rows.some((row) => row.name === name)) continue;
      await migration.up(db as Kysely<unknown>, database.dialect);
      await sql`insert into migrations (name) values (${name})`.execute(db);
    }
  });
}
