import { belongsTo, type Schema } from '../schema-builder.ts';
import { refillKeys } from './matchmaking-keys.ts';
import { coverBlockedFamilies, fillKeptAddresses, holdInterests } from './matchmaking-ties.ts';

export async function changeMatchmaking({ table, addColumn, index, db }: Schema): Promise<void> {
  for (const column of ['replyNote', 'heldSince', 'statusBeforeBlock'])
    await addColumn('interests', column, 'text');
  await addColumn('reports', 'notes', 'text');
  await table('keptAddresses', { profileId: belongsTo('profiles'), accountId: belongsTo('accounts') }, [
    'profileId',
    'accountId',
  ]);
  await index('keptAddresses', 'account', ['accountId']);

  await fillKeptAddresses(db);
  await coverBlockedFamilies(db);
  await holdInterests(db);
  await refillKeys(db);
}
