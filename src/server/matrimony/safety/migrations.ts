import type { Schema } from '../../platform/db/migrations/schema-builder.ts';
import { newId } from '../../platform/ids.ts';
import { endBlockedInterests } from '../interests/migrations.ts';

/** Extends each block to the accounts that are linked to the blocked one, and ends their interests. */
async function blockLinkedAccounts(db: Schema['db']): Promise<void> {
  const copies = await db
    .selectFrom('blocks')
    .innerJoin('accounts as blocked', 'blocked.id', 'blocks.blockedId')
    .innerJoin('accounts as relative', 'relative.familyId', 'blocked.familyId')
    .select([
      'blocks.accountId',
      'relative.id as blockedId',
      'profileId',
      'profileNumber',
      'blocks.createdAt',
    ])
    .whereRef('relative.id', '!=', 'blocks.accountId')
    .whereRef('relative.id', '!=', 'blocked.id')
    .execute();
  for (const copy of copies) {
    await db
      .insertInto('blocks')
      .values({ ...copy, id: newId() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await endBlockedInterests(db, copy.accountId, copy.blockedId);
  }
}

export async function addReportNotes({ addColumn, db }: Schema): Promise<void> {
  await addColumn('reports', 'notes', 'text');
  await blockLinkedAccounts(db);
}
