import type { Migration } from './db/migrate.ts';
import type { Tables } from './db/tables.ts';
import type { Route } from './http/router.ts';
import type { Job } from './jobs.ts';
import type { Services } from './services.ts';

/**
 * What a feature declares to the server. A feature that must reach those above it adds a handler to this interface,
 * in its handlers.ts, and calls it on each of `tx.features`.
 */
export interface Feature {
  /** Only this feature writes them. */
  tables: (keyof Tables)[];
  /** By a name such as `002-interests`. Those of all features run in the order of their names. */
  migrations?: Record<string, Migration>;
  routes?(route: Route, services: Services): void;
  jobs?: Job[];
}
