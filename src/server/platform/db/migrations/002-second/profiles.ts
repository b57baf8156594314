import type { Schema } from '../schema-builder.ts';

export async function changeProfiles({ addColumn }: Schema): Promise<void> {
  await addColumn('photos', 'turns', 'integer');
}
