import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('printConsents')
    .addColumn('profileId', 'text', (column) =>
      column.primaryKey().references('profiles.id').onDelete('cascade'),
    )
    .addColumn('detailsAt', 'text')
    .addColumn('photoAt', 'text')
    .addColumn('contactsAt', 'text')
    .execute();

  await db.schema
    .createTable('booklets')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('title', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('total', 'integer', required)
    .addColumn('done', 'integer', required)
    .addColumn('parts', 'integer', required)
    .addColumn('bytes', 'integer', required)
    .addColumn('createdAt', 'text', required)
    .addColumn('touchedAt', 'text', required)
    .addColumn('expiresAt', 'text', required)
    .execute();

  await db.schema
    .createTable('bookletEntries')
    .addColumn('bookletId', 'text', (column) =>
      column.notNull().references('booklets.id').onDelete('cascade'),
    )
    .addColumn('profileId', 'text', (column) =>
      column.notNull().references('profiles.id').onDelete('cascade'),
    )
    .addPrimaryKeyConstraint('bookletEntriesKey', ['bookletId', 'profileId'])
    .execute();
  await db.schema.createIndex('bookletEntriesByProfile').on('bookletEntries').column('profileId').execute();
}
