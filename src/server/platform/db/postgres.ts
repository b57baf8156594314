import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

const WRITE_LOCK = 0x41414e47;
const CHANNEL = 'aangan';

/** Counts arrive as bigint, which pg would hand over as text. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

export function openPostgres(url: string, logger: Logger): Database {
  const options = { connectionString: url, connectionTimeoutMillis: 5000, keepAlive: true, types };
  const pool = new pg.Pool({ ...options, idle_in_transaction_session_timeout: 60_000 });
  // A connection that breaks with no listener would end the process. The query in hand fails by itself.
  const noteBreak = (err: Error): void => logger.warn({ err }, 'a database connection broke');
  pool.on('error', () => {}).on('connect', (client) => client.on('error', noteBreak));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  let subscriber: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isClosed = false;

  async function listen(onMessage: (message: string) => void, onGap: () => void): Promise<void> {
    const client = new pg.Client(options);
    subscriber = client;
    client.on('error', noteBreak).on('notification', ({ payload }) => onMessage(payload ?? ''));
    client.once('end', () => {
      if (!isClosed) retry = setTimeout(() => listen(onMessage, onGap).then(onGap, () => {}), 1000);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  return {
    dialect: 'postgres',
    db,
    transact: (work) =>
      db.transaction().execute(async (transaction) => {
        await sql`select pg_advisory_xact_lock(${WRITE_LOCK})`.execute(transaction);
        return work(transaction);
      }),
    broadcast: async (message) => {
      await sql`select pg_notify(${CHANNEL}, ${message})`.execute(db);
    },
    listen,
    limiter: (limits) =>
      new RateLimiterPostgres({
        ...limits,
        storeClient: pool,
        storeType: 'pool',
        tableName: 'throttles',
        tableCreated: true,
        clearExpiredByTimeout: false,
      }),
    // PostgreSQL reuses the space of deleted rows after its own vacuum.
    scrub: async () => {},
    close: async () => {
      isClosed = true;
      clearTimeout(retry);
      await subscriber?.end();
      await db.destroy();
    },
  };
}
