import type { Db } from '../../platform/db/tables.ts';
import type { Viewer } from '../../platform/http/viewer.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { endInterestsBetween } from '../interests/commands.ts';
import { interestNews } from '../interests/news.ts';
import { requireVisible } from '../profiles/policy.ts';
import { readProfile } from '../profiles/queries.ts';

async function cutTies(tx: Transaction, accountId: string, blockedId: string): Promise<void> {
  await tx.retract({ accountId, aboutAccountId: blockedId }, interestNews);
  await tx.retract({ accountId: blockedId, aboutAccountId: accountId }, interestNews);
  if (await endInterestsBetween(tx, accountId, blockedId)) {
    for (const id of [accountId, blockedId]) tx.announce('session', id);
  }
}

/** The other side is not told. */
export async function block(tx: Transaction, viewer: Viewer, profileId: string): Promise<void> {
  const { accountId } = viewer;
  const { accountId: blockedId, number } = await readProfile(tx.db, profileId);
  const isDone = await tx.db
    .selectFrom('blocks')
    .select('id')
    .where((eb) => eb.and({ accountId, blockedId, profileId }))
    .executeTakeFirst();
  if (isDone) return;
  await requireVisible(tx.db, viewer, profileId);
  await tx.db
    .insertInto('blocks')
    .values({ id: newId(), accountId, blockedId, profileId, profileNumber: number ?? 0, createdAt: tx.now })
    .execute();
  await cutTies(tx, accountId, blockedId);
  tx.announce('session', accountId);
}

/** With the copies that a handover made of it, which the list shows as one. */
export async function unblock(tx: Transaction, accountId: string, id: string): Promise<void> {
  await tx.db
    .deleteFrom('blocks')
    .where('accountId', '=', accountId)
    .where(
      'profileNumber',
      'in',
      tx.db
        .selectFrom('blocks')
        .select('profileNumber')
        .where((eb) => eb.and({ id, accountId })),
    )
    .execute();
  tx.announce('session', accountId);
}

/** A profile that moves to another account takes its blocks along, in both directions. */
export async function copyBlocks(tx: Transaction, fromId: string, toId: string): Promise<void> {
  for (const side of ['accountId', 'blockedId'] as const) {
    for (const original of await tx.db.selectFrom('blocks').selectAll().where(side, '=', fromId).execute()) {
      const copy = { ...original, id: newId(), [side]: toId };
      if (copy.accountId === copy.blockedId) continue;
      await tx.db
        .insertInto('blocks')
        .values(copy)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
  const held = await tx.db
    .selectFrom('blocks')
    .selectAll()
    .where((eb) => eb.or({ accountId: toId, blockedId: toId }))
    .execute();
  for (const { accountId, blockedId } of held) await cutTies(tx, accountId, blockedId);
}

export function listBlocks(
  db: Db,
  accountId: string,
): Promise<{ id: string; number: number; name: string | null; at: string }[]> {
  return db
    .selectFrom('blocks')
    .leftJoin('profiles', 'profiles.id', 'blocks.profileId')
    .select((eb) => [
      eb.fn.min('blocks.id').as('id'),
      'profileNumber as number',
      'name',
      'blocks.createdAt as at',
    ])
    .where('blocks.accountId', '=', accountId)
    .groupBy(['profileNumber', 'name', 'blocks.createdAt'])
    .orderBy('blocks.createdAt', 'desc')
    .execute();
}
