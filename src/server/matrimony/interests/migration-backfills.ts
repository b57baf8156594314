import { sql } from 'kysely';
import type { Schema } from '../../platform/db/migrations/schema-builder.ts';
import { newId } from '../../platform/ids.ts';

type Db = Schema['db'];

/** From each side's latest choice. A receiver chose only by accepting. */
export async function fillKeptAddresses(db: Db): Promise<void> {
  await sql`
    with choices as (
      select "fromId" as own, "toId" as other, round, "fromAddresses" as choice from interests
      union all
      select "toId", "fromId", round, "toAddresses" from interests where status in ('accepted', 'ended')
    ), ranked as (
      select *, row_number() over (partition by own, other order by round desc) as place from choices
    )
    insert into "keptAddresses" ("profileId", "accountId")
    select distinct own, "accountId" from ranked join profiles on profiles.id = other
    where place = 1 and choice = 'kept'`.execute(db);
}

/** Extends each block to the accounts that share a handover with the blocked one, and ends their interests. */
export async function coverBlockedFamilies(db: Db): Promise<void> {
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
    for (const [own, other] of [
      ['fromId', 'toId'],
      ['toId', 'fromId'],
    ] as const) {
      await db
        .updateTable('interests')
        .set((eb) => ({ status: 'ended', statusBeforeBlock: eb.ref('status'), closedBy: eb.ref(own) }))
        .where(own, 'in', db.selectFrom('profiles').select('id').where('accountId', '=', copy.accountId))
        .where(other, 'in', db.selectFrom('profiles').select('id').where('accountId', '=', copy.blockedId))
        .where((eb) =>
          eb('status', '=', 'accepted').or(
            eb('status', '=', 'pending').and('lapsesAt', '>', new Date().toISOString()),
          ),
        )
        .execute();
    }
  }
}

/** Stops the clock of the waiting interests of profiles that are paused, closed or on a suspended account. */
export async function holdInterests(db: Db): Promise<void> {
  const now = new Date().toISOString();
  const suspended = db.selectFrom('profiles').select('accountId').where('review', '=', 'suspended');
  const away = db
    .selectFrom('profiles')
    .select('id')
    .where((eb) => eb('availability', '!=', 'open').or('accountId', 'in', suspended));
  await db
    .updateTable('interests')
    .set({ heldSince: now })
    .where('status', '=', 'pending')
    .where('lapsesAt', '>', now)
    .where((eb) => eb('fromId', 'in', away).or('toId', 'in', away))
    .execute();
}
