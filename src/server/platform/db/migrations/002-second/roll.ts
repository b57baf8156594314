import type { Schema } from '../schema-builder.ts';

export async function changeRoll(_schema: Schema): Promise<void> {}
