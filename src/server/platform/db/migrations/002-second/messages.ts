import type { Schema } from '../schema-builder.ts';

export async function changeMessages(_schema: Schema): Promise<void> {}
