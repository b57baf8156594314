import type { Db } from '../../platform/db/tables.ts';
import type { Viewer } from '../../platform/http/viewer.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { endInterestsBetween, interestNews } from '../interests/commands.ts';
import { requireVisible } from '../profiles/policy.ts';
import { readProfile } from '../profiles/queries.ts';

/** The other side is not told. */
export async function block(tx: Transaction, viewer: Viewer, profileId: string): Promise<void> {
  const { accountId } = viewer;
  const isDone = await tx.db
    .selectFrom('blocks')
    .select('id')
    .where((eb) => eb.and({ accountId, profileId }))
    .executeTakeFirst();
  if (isDone) return;
  await requireVisible(tx.db, viewer, profileId);
  const { accountId: blockedId, number } = await readProfile(tx.db, profileId);
  await tx.db
    .insertInto('blocks')
    .values({ id: newId(), accountId, blockedId, profileId, profileNumber: number ?? 0, createdAt: tx.now })
    .execute();

  await tx.retract({ accountId, aboutAccountId: blockedId }, interestNews);
  await tx.retract({ accountId: blockedId, aboutAccountId: accountId }, interestNews);
  if (await endInterestsBetween(tx, accountId, blockedId)) tx.announce('session', blockedId);
  tx.announce('session', accountId);
}

export async function unblock(tx: Transaction, accountId: string, id: string): Promise<void> {
  await tx.db
    .deleteFrom('blocks')
    .where((eb) => eb.and({ id, accountId }))
    .execute();
  tx.announce('session', accountId);
}

/** A profile that moves to another account takes its blocks along, in both directions. */
export async function copyBlocks(tx: Transaction, fromId: string, toId: string): Promise<void> {
  for (const side of ['accountId', 'blockedId'] as const) {
    for (const held of await tx.db.selectFrom('blocks').selectAll().where(side, '=', fromId).execute()) {
      const copy = { ...held, id: newId(), [side]: toId };
      if (copy.accountId === copy.blockedId) continue;
      await tx.db
        .insertInto('blocks')
        .values(copy)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}

export function listBlocks(
  db: Db,
  accountId: string,
): Promise<{ id: string; number: number; name: string | null; at: string }[]> {
  return db
    .selectFrom('blocks')
    .leftJoin('profiles', 'profiles.id', 'blocks.profileId')
    .select(['blocks.id', 'profileNumber as number', 'name', 'blocks.createdAt as at'])
    .where('blocks.accountId', '=', accountId)
    .orderBy('blocks.createdAt', 'desc')
    .execute();
}
