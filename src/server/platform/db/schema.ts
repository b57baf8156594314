import type { Database } from './database.ts';
import type { Db } from './tables.ts';

/** Every table that exists now, each after those that it refers to, unless they refer to each other. */
export async function tablesInOrder(database: Database, db: Db): Promise<string[]> {
  const references = await database.references(db);
  const seen = new Set<string>();
  const ordered: string[] = [];
  function visit(table: string): void {
    if (seen.has(table)) return;
    seen.add(table);
    for (const { child, parent } of references) if (child === table && parent) visit(parent);
    ordered.push(table);
  }
  for (const { child } of references) visit(child);
  return ordered;
}
