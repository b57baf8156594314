import type { Db, Row } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { endInterestsBetween, showEndedByBlock } from '../interests/blocking.ts';
import type { Handover } from '../profiles/handlers.ts';
import { linkedAccounts } from '../profiles/linked-accounts.ts';
import { readProfile } from '../profiles/queries.ts';
import { readViewer, type Viewer } from '../profiles/viewer.ts';

// A block is one row for the blocked account and one for each account linked to it.
// They share a profile number, and are listed as one.

async function endBlockedInterests(tx: Transaction, accountId: string, blockedId: string): Promise<void> {
  await showEndedByBlock(tx, blockedId, accountId);
  if (await endInterestsBetween(tx, accountId, blockedId)) {
    for (const id of [accountId, blockedId]) tx.markStale('session', id);
  }
}

async function blockLinkedAccounts(tx: Transaction, row: Omit<Row<'blocks'>, 'id'>): Promise<void> {
  for (const { id: blockedId } of await linkedAccounts(tx.db, row.blockedId).execute()) {
    if (blockedId === row.accountId) continue;
    await tx.db
      .insertInto('blocks')
      .values({ ...row, id: newId(), blockedId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await endBlockedInterests(tx, row.accountId, blockedId);
  }
}

/** A deleted profile leaves a marker without a number, made just after the sealed record that has it. */
async function numberBeforeDeletion(db: Db, marker: Row<'profiles'>): Promise<number | undefined> {
  const sealed = await db
    .selectFrom('sealedRecords')
    .select('profileNumber')
    .where('accountId', '=', marker.accountId)
    .where('sealedAt', '<=', marker.createdAt)
    .orderBy('sealedAt', 'desc')
    .executeTakeFirst();
  return sealed?.profileNumber ?? undefined;
}

/** The number of a profile that the viewer could once have seen, whatever its state is now. */
async function numberToBlock(
  db: Db,
  viewer: Viewer,
  profile: Row<'profiles'>,
): Promise<number | null | undefined> {
  const linked = await linkedAccounts(db, viewer.accountId).execute();
  if (linked.some(({ id }) => id === profile.accountId)) return undefined;
  if (profile.review === 'deleted') return numberBeforeDeletion(db, profile);
  return profile.approvedAt && profile.gender !== viewer.gender ? profile.number : undefined;
}

/** The other side is not told. */
export async function block(tx: Transaction, viewer: Viewer, profileId: string): Promise<void> {
  const { accountId } = await readViewer(tx.db, viewer.accountId, viewer.id);
  const profile = await readProfile(tx.db, profileId);
  const profileNumber = (await numberToBlock(tx.db, viewer, profile)) ?? notFound();
  await blockLinkedAccounts(tx, {
    accountId,
    blockedId: profile.accountId,
    profileId,
    profileNumber,
    createdAt: tx.now,
  });
  tx.markStale('session', accountId);
}

export async function unblock(tx: Transaction, accountId: string, id: string): Promise<void> {
  const own = tx.db.selectFrom('blocks').where('accountId', '=', accountId);
  const lifted = await tx.db
    .deleteFrom('blocks')
    .where('accountId', '=', accountId)
    .where('profileNumber', 'in', own.select('profileNumber').where('id', '=', id))
    .returning('blockedId')
    .execute();
  for (const { blockedId } of lifted) {
    // Two families that were blocked apart may have become one since.
    const other = await own
      .selectAll()
      .where('blockedId', 'in', linkedAccounts(tx.db, blockedId))
      .executeTakeFirst();
    if (other) await blockLinkedAccounts(tx, other);
    else await showEndedByBlock(tx, accountId, blockedId);
  }
  tx.markStale('session', accountId);
}

/** After a handover. The taker inherits the giver's blocks, and a block of either now covers all their linked accounts. */
export async function copyBlocks(tx: Transaction, { giver, taker }: Handover): Promise<void> {
  const blocks = tx.db.selectFrom('blocks').selectAll().orderBy('createdAt');
  for (const existing of await blocks.where('accountId', 'in', [giver.id, taker.id]).execute()) {
    if (existing.blockedId !== taker.id) await blockLinkedAccounts(tx, { ...existing, accountId: taker.id });
  }
  for (const existing of await blocks.where('blockedId', 'in', linkedAccounts(tx.db, taker.id)).execute())
    await blockLinkedAccounts(tx, existing);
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
