import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';
import { coverBlockedFamilies, fillKeptAddresses, holdInterests } from './migration-backfills.ts';

export async function changeInterests({ table, addColumn, index, db }: Schema): Promise<void> {
  for (const column of ['replyNote', 'heldSince', 'statusBeforeBlock'])
    await addColumn('interests', column, 'text');
  await table('keptAddresses', { profileId: belongsTo('profiles'), accountId: belongsTo('accounts') }, [
    'profileId',
    'accountId',
  ]);
  await index('keptAddresses', 'account', ['accountId']);

  await fillKeptAddresses(db);
  await coverBlockedFamilies(db);
  await holdInterests(db);
}
