import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { PREPARED } from './fragment.ts';

/** A connection that has prepared more is replaced, since PostgreSQL keeps every plan until it closes. */
const MOST_STATEMENTS = 150;

function preparing(client: pg.PoolClient): PostgresPoolClient {
  const statements = new Map<string, { name: string; text: string }>();

  function query(sql: string, values: unknown[]): Promise<pg.QueryResult> {
    if (!sql.startsWith(PREPARED)) return client.query(sql, values);
    let statement = statements.get(sql);
    if (!statement) {
      let count = 0;
      statement = { name: `s${statements.size}`, text: sql.replaceAll('?', () => `$${++count}`) };
      statements.set(sql, statement);
    }
    const config = { name: statement.name, text: statement.text, values };
    // With pg's own promise, the rows stay in memory until a full collection.
    return new Promise((resolve, reject) => {
      client.query(config, (error, result) => (error ? reject(error) : resolve(result)));
    });
  }

  return {
    // Kysely's other use of it is for cursors, which we have none of.
    query: query as unknown as PostgresPoolClient['query'],
    release: (discard?: boolean) => client.release(discard || statements.size > MOST_STATEMENTS),
  };
}

/** Gives fragments named statements, which are parsed and planned once on each connection. */
export function withPreparedStatements(pool: pg.Pool): PostgresPool {
  const clients = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  return {
    async connect() {
      const client = await pool.connect();
      const prepared = clients.get(client) ?? preparing(client);
      clients.set(client, prepared);
      return prepared;
    },
    end: () => pool.end(),
  };
}
