import type { Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function changeProfiles({ addColumn }: Schema): Promise<void> {
  await addColumn('photos', 'turns', 'integer');
}
