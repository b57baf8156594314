import type { Schema } from '../schema-builder.ts';

export async function changeMatchmaking(_schema: Schema): Promise<void> {}
