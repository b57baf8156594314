// A speed trick, only for signing in, the page of cards and a meet's hall. Kysely takes longer to build those queries
// than the database takes to answer them, and browsing serves twice as many requests this way. See docs/performance.md.

import { type Compilable, CompiledQuery, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Db } from './tables.ts';

/** Begins the text of these queries, so that the driver can tell them. */
export const COMPILED_ONCE = '/* compiled once */ ';

type Values = Record<string, string | number>;

/**
 * Compiles a query once for each distinct `variant`, and runs it with fresh `values`. Results are never cached.
 * `build` gets placeholders for the values, and may only pass them to Kysely. It must not read the clock.
 */
export function compiledOnce<Given extends Values, Row, Variant = void>(
  build: (db: Db, values: Given, variant: Variant) => Compilable<Row>,
): (db: Db, values: Given, variant: Variant) => Promise<Row[]> {
  const cache = new LRUCache<string, Pick<CompiledQuery, 'sql' | 'parameters'>>({ max: 1000 });

  return async (db, values, variant) => {
    // The two databases write a parameter differently.
    const key = sql`${0}`.compile(db).sql + JSON.stringify(variant);
    let query = cache.get(key);
    if (!query) {
      const placeholders = Object.fromEntries(Object.keys(values).map((name) => [name, Symbol(name)]));
      const compiled = build(db, placeholders as unknown as Given, variant).compile();
      query = { sql: COMPILED_ONCE + compiled.sql, parameters: compiled.parameters };
      cache.set(key, query);
    }
    const parameters = query.parameters.map((parameter) =>
      typeof parameter === 'symbol' ? values[parameter.description ?? ''] : parameter,
    );
    return (await db.executeQuery<Row>(CompiledQuery.raw(query.sql, parameters))).rows;
  };
}
