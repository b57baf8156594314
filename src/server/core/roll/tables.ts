import type { Instant, Json } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    imports: { id: string; added: number; changed: number; createdAt: Instant; undoneAt: Instant | null };
    importChanges: { importId: string; accountId: string; before: Json; after: Json };
  }
}
