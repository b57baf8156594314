import { mkdirSync } from 'node:fs';
import type { Logger } from 'pino';
import { words } from '../../../shared/messages/server-words.ts';
import type { Config } from '../../config.ts';
import { OperatorError } from '../operator-error.ts';
import type { Database } from './database.ts';
import { migrate } from './migrate.ts';

/** Opens the database that the settings name, and brings its schema up to date. */
export async function openDatabase(config: Config, logger: Logger): Promise<Database> {
  let database: Database | undefined;
  try {
    mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
    database = config.databaseUrl
      ? (await import('./postgres.ts')).openPostgres(config.databaseUrl, logger)
      : (await import('./sqlite.ts')).openSqlite(config.dataDir);
    await migrate(database);
    return database;
  } catch (error) {
    await database?.close();
    if (error instanceof OperatorError || !(error instanceof Error)) throw error;
    const cause = error.message || String(error.cause ?? error);
    throw new OperatorError(words('terminal.databaseUnreachable', { cause }));
  }
}
