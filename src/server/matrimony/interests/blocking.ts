import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { isLive } from '../profiles/policy.ts';
import { directions } from './directions.ts';

function profilesOf(db: Db, accountId: string): SelectQueryBuilder<Tables, 'profiles', { id: string }> {
  return db.selectFrom('profiles').select('id').where('accountId', '=', accountId);
}

/** Sends no mail. They stay ended when the block is lifted. Gives whether there were any. */
export async function endInterestsBetween(
  { db }: Transaction,
  blockerId: string,
  blockedId: string,
): Promise<boolean> {
  let count = 0;
  for (const [own, other] of directions) {
    const ended = await db
      .updateTable('interests')
      .set((eb) => ({
        status: 'ended',
        statusBeforeBlock: eb.ref('status').$castTo<'pending' | 'accepted'>(),
        closedBy: eb.ref(own),
        heldSince: null,
      }))
      .where(own, 'in', profilesOf(db, blockerId))
      .where(other, 'in', profilesOf(db, blockedId))
      .where(isLive())
      .returning('id')
      .execute();
    count += ended.length;
  }
  return count > 0;
}

/** Lets the blocked side see as ended what the block ended: once it is lifted, or once they block in turn. */
export async function showEndedByBlock(
  { db }: Transaction,
  blockerId: string,
  blockedId: string,
): Promise<void> {
  for (const [own, other] of directions) {
    await db
      .updateTable('interests')
      .set({ statusBeforeBlock: null })
      .where(own, 'in', profilesOf(db, blockerId))
      .where(other, 'in', profilesOf(db, blockedId))
      .whereRef('closedBy', '=', own)
      .execute();
  }
}
