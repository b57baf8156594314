import type { Schema } from '../schema-builder.ts';

export async function changeProfiles(_schema: Schema): Promise<void> {}
