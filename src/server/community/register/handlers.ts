import type { Condition } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/tables.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** The filter `standing`, as a condition on a person's `id`. */
    hasStanding?(db: Db, value: string, today: string): Promise<Condition>;
  }
}
