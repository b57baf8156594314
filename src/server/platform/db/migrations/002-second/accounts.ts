import type { Schema } from '../schema-builder.ts';

export async function changeAccounts(_schema: Schema): Promise<void> {}
