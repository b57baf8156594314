import type { Schema } from '../schema-builder.ts';

export async function changePayments(_schema: Schema): Promise<void> {}
