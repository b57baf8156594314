import type { Schema } from './schema-builder.ts';

/** The first migration kept a copy of other tables for the admins' searches, which now read indexes. */
export async function dropDirectory({ db, dropTrigger }: Schema): Promise<void> {
  for (const name of ['added', 'edited']) await dropTrigger('accounts', name);
  for (const name of ['added', 'edited', 'moved', 'deleted']) await dropTrigger('profiles', name);
  await db.schema.dropTable('directory').execute();
}
