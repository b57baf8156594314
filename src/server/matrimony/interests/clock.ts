import type { SelectQueryBuilder } from 'kysely';
import { countOf } from '../../platform/db/paging.ts';
import type { Db, Row, Tables } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';

// An interest's 30 days run only while both sides can take part.

/** Those of the profiles that are paused or closed, or whose account cannot browse because of a suspension. */
function awayAmong(db: Db, profileIds: string[]): SelectQueryBuilder<Tables, 'profiles', object> {
  return db
    .selectFrom('profiles')
    .where('id', 'in', profileIds)
    .where((eb) =>
      eb.or([
        eb('availability', '!=', 'open'),
        eb.exists(
          eb
            .selectFrom('profiles as sibling')
            .select('sibling.id')
            .whereRef('sibling.accountId', '=', 'profiles.accountId')
            .where('sibling.review', '=', 'suspended'),
        ),
      ]),
    );
}

export async function isAnyAway(db: Db, ...profileIds: string[]): Promise<boolean> {
  return (await countOf(awayAmong(db, profileIds))) > 0;
}

/** When it would lapse if its clock ran from now on. */
export function lapsesAtOf({
  lapsesAt,
  heldSince,
}: Pick<Row<'interests'>, 'lapsesAt' | 'heldSince'>): string {
  return heldSince
    ? new Date(Date.parse(lapsesAt) + Date.now() - Date.parse(heldSince)).toISOString()
    : lapsesAt;
}

/** Stops or restarts the clock of each waiting interest of the account's profiles. */
export async function updateInterestClocks(tx: Transaction, accountId: string): Promise<void> {
  const own = tx.db.selectFrom('profiles').select('id').where('accountId', '=', accountId);
  const waiting = await tx.db
    .selectFrom('interests')
    .selectAll()
    .where((eb) => eb('fromId', 'in', own).or('toId', 'in', own))
    .where('status', '=', 'pending')
    .where((eb) => eb('heldSince', 'is not', null).or('lapsesAt', '>', tx.now))
    .execute();
  for (const interest of waiting) {
    const isHeld = await isAnyAway(tx.db, interest.fromId, interest.toId);
    if (isHeld === (interest.heldSince !== null)) continue;
    await tx.db
      .updateTable('interests')
      .set({ heldSince: isHeld ? tx.now : null, lapsesAt: lapsesAtOf(interest) })
      .where('id', '=', interest.id)
      .execute();
  }
}
