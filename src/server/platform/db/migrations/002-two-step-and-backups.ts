import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('authenticators')
    .addColumn('accountId', 'text', (column) =>
      column.primaryKey().references('accounts.id').onDelete('cascade'),
    )
    .addColumn('secret', 'text', (column) => column.notNull())
    .addColumn('confirmedAt', 'text')
    .addColumn('lastPeriod', 'integer', (column) => column.notNull())
    .addColumn('recoveryDigests', 'text', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('backups')
    .addColumn('kind', 'text', (column) => column.primaryKey())
    .addColumn('madeAt', 'text', (column) => column.notNull())
    .addColumn('lostFiles', 'integer', (column) => column.notNull())
    .execute();
}
