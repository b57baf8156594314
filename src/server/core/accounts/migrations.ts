import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

const ONE_DAY = 86_400_000;

/** A sign-in that was not remembered lasted 12 hours. */
async function markRememberedSessions({ db }: Schema): Promise<void> {
  const sessions = await db.selectFrom('sessions').select(['id', 'createdAt', 'expiresAt']).execute();
  for (const { id, createdAt, expiresAt } of sessions) {
    if (Date.parse(String(expiresAt)) - Date.parse(String(createdAt)) > ONE_DAY)
      await db.updateTable('sessions').set({ remembered: 1 }).where('id', '=', id).execute();
  }
}

export async function changeAccounts(schema: Schema): Promise<void> {
  const { table, addColumn, index } = schema;
  await addColumn('sessions', 'remembered', 'integer not null default 0');
  await markRememberedSessions(schema);
  await addColumn('oneTimeLinks', 'mailedTo', 'text');
  await table('resetRequests', { accountId: belongsTo('accounts'), createdAt: 'text not null' }, [
    'accountId',
  ]);
  await table('removedSessions', {
    tokenDigest: 'text not null primary key',
    sealedRecordId: belongsTo('sealedRecords'),
    reason: 'text not null',
  });
  await index('removedSessions', 'sealedRecord', ['sealedRecordId']);
  // For the user table: its order, and all that its search reads.
  await index('accounts', 'users', ['status', 'createdAt desc', 'id'], { unique: true });
  await index('accounts', 'by_id', ['id', 'status', 'createdAt', 'unjoinedSince', 'searchKey']);
}

/** The one role of an account becomes a list. */
export async function listRoles({ db }: Schema): Promise<void> {
  await db.schema.alterTable('accounts').renameColumn('role', 'roles').execute();
  await db.updateTable('accounts').set({ roles: '' }).where('roles', '=', 'member').execute();
}
