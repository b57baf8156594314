import type { Schema } from '../../platform/db/migrations/schema-builder.ts';
export function addReportNotes({ addColumn }: Schema): Promise<void> {
  return addColumn('reports', 'notes', 'text');
}
