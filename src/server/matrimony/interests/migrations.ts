import { sql } from 'kysely';
import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';
import { directions } from './directions.ts';

type Db = Schema['db'];

/** From each side's latest choice. A receiver chose only by accepting. */
async function fillKeptAddresses(db: Db): Promise<void> {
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

/** Stops the clock of the waiting interests of profiles that are paused, closed or on a suspended account. */
async function holdInterests(db: Db): Promise<void> {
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

export async function changeInterests({ table, addColumn, index, db }: Schema): Promise<void> {
  for (const column of ['replyNote', 'heldSince', 'statusBeforeBlock'])
    await addColumn('interests', column, 'text');
  await table('keptAddresses', { profileId: belongsTo('profiles'), accountId: belongsTo('accounts') }, [
    'profileId',
    'accountId',
  ]);
  await index('keptAddresses', 'account', ['accountId']);

  await fillKeptAddresses(db);
  await holdInterests(db);
}

export function addReminders({ addColumn }: Schema): Promise<void> {
  return addColumn('interests', 'remindedAt', 'text');
}

/** For the blocks that the later migration of safety adds. */
export async function endBlockedInterests(db: Db, blockerId: unknown, blockedId: unknown): Promise<void> {
  for (const [own, other] of directions) {
    await db
      .updateTable('interests')
      .set((eb) => ({
        status: 'ended',
        statusBeforeBlock: eb.ref('status'),
        closedBy: eb.ref(own),
        heldSince: null,
      }))
      .where(own, 'in', db.selectFrom('profiles').select('id').where('accountId', '=', blockerId))
      .where(other, 'in', db.selectFrom('profiles').select('id').where('accountId', '=', blockedId))
      .where((eb) =>
        eb('status', '=', 'accepted').or(
          eb('status', '=', 'pending').and('lapsesAt', '>', new Date().toISOString()),
        ),
      )
      .execute();
  }
}
