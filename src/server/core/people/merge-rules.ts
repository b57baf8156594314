import type { MergeObstacle } from '../../../shared/core/people/merge-obstacles.ts';
import { isChildOn } from '../../../shared/core/people/person.ts';
import type { Db } from '../../platform/db/tables.ts';
import { readToday } from '../association/queries.ts';
import { hasJoined, kinshipsOf, lineageOf } from './queries.ts';
import type { Person } from './tables.ts';

/** Merged, they would be their own spouse or ancestor. */
async function areRelatives(db: Db, one: Person, other: Person): Promise<boolean> {
  return (
    (await kinshipsOf(db, [one.id])).some(({ relativeId }) => relativeId === other.id) ||
    (await lineageOf(db, one.id)).has(other.id) ||
    (await lineageOf(db, other.id)).has(one.id)
  );
}

/** These hold for two accounts too. A merge neither records a death nor undoes one, and gives no child an account. */
export async function whyNotOnePerson(
  db: Db,
  one: Person,
  other: Person,
): Promise<MergeObstacle | undefined> {
  if (one.id === other.id) return 'mergeWithSelf';
  if (!one.deathRecordedAt !== !other.deathRecordedAt) return 'mergeLivingWithDead';
  const today = await readToday(db);
  if ((isChildOn(today, one) && other.accountId) || (isChildOn(today, other) && one.accountId))
    return 'mergeChildWithAccount';
  return (await areRelatives(db, one, other)) ? 'mergeRelatives' : undefined;
}

export async function whyNotMerge(db: Db, one: Person, other: Person): Promise<MergeObstacle | undefined> {
  const reason = await whyNotOnePerson(db, one, other);
  if (reason) return reason;
  // A registrant would otherwise be in a family, and could download its details, before anyone had approved them.
  const accountIds = [one, other].map(({ accountId }) => accountId ?? '');
  const accounts = await db.selectFrom('accounts').select('status').where('id', 'in', accountIds).execute();
  if (accounts.some(({ status }) => status === 'incoming')) return 'mergeIncoming';
  return (await hasJoined(db, one)) && (await hasJoined(db, other)) ? 'bothHaveLogIns' : undefined;
}
