import { countOf } from '../../platform/db/paging.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { familyAccounts, familyProfiles } from '../profiles/linked-accounts.ts';

// The choice is made about a whole family, or a brother's profile would be shown what his own is not.

export async function keepsAddressesFrom(db: Db, profileId: string, accountId: string): Promise<boolean> {
  const kept = db
    .selectFrom('keptAddresses')
    .where('profileId', '=', profileId)
    .where('accountId', 'in', familyAccounts(db, accountId));
  return (await countOf(kept)) > 0;
}

/** Without a new choice the earlier one stands. Each interest with that family shows the result. */
export async function chooseAddresses(
  { db }: Transaction,
  profileId: string,
  accountId: string,
  keepBack: boolean | undefined,
): Promise<void> {
  const isKept = keepBack ?? (await keepsAddressesFrom(db, profileId, accountId));
  const family = familyAccounts(db, accountId);
  await db
    .deleteFrom('keptAddresses')
    .where('profileId', '=', profileId)
    .where('accountId', 'in', family)
    .execute();
  if (isKept) {
    const rows = (await family.execute()).map(({ id }) => ({ profileId, accountId: id }));
    await db.insertInto('keptAddresses').values(rows).execute();
  }
  for (const [own, other, column] of [
    ['fromId', 'toId', 'fromAddresses'],
    ['toId', 'fromId', 'toAddresses'],
  ] as const) {
    await db
      .updateTable('interests')
      .set(column, isKept ? 'kept' : 'shared')
      .where(own, '=', profileId)
      .where(other, 'in', familyProfiles(db, accountId))
      .execute();
  }
}

/** After a handover, so that the choice outlives any one account of the joined family. */
export async function copyKeptAddresses({ db }: Transaction, accountId: string): Promise<void> {
  const family = familyAccounts(db, accountId);
  const rows = db
    .selectFrom(['keptAddresses', family.as('relative')])
    .select(['profileId', 'relative.id'])
    .where('accountId', 'in', family);
  await db
    .insertInto('keptAddresses')
    .columns(['profileId', 'accountId'])
    .expression(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
