import type { Expression, SqlBool } from 'kysely';
import { sql } from 'kysely';
import { countOf } from '../../platform/db/paging.ts';
import type { Account, Db } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { Handover } from '../profiles/handlers.ts';

// An admin takes no part in a report about their own family, and does not learn who made it.

/** The family is the account and those that share a handover with it. The admin is an id or a column. */
export function concerns(admin: Expression<string> | string): Expression<SqlBool> {
  const familyId = sql`(select own."familyId" from accounts as own where own.id = ${admin})`;
  const family = sql`(
    select relative.id from accounts as relative where relative.id = ${admin} or relative."familyId" = ${familyId}
  )`;
  return sql`(
    coalesce(reports."ownerId", '') in ${family}
    or coalesce(reports."familyId" = ${familyId}, false)
    or exists (select 1 from profiles as held where held.id = reports."profileId" and held."accountId" in ${family})
  )`;
}

/** The log and the mail queue name reporters too, so such an admin sees nothing of any report there. */
export async function isReported(db: Db, adminId: string): Promise<boolean> {
  return (await countOf(db.selectFrom('reports').where(concerns(adminId)))) > 0;
}

function hasJudge(): Expression<SqlBool> {
  return sql`exists (select 1 from accounts as judge where judge.role = 'admin' and not ${concerns(sql.ref('judge.id'))})`;
}

/** Open reports that no admin may read. They wait until another is added. */
export function countUnreadable(db: Db): Promise<number> {
  return countOf(
    db
      .selectFrom('reports')
      .where('status', '=', 'open')
      .where((eb) => eb.not(hasJudge())),
  );
}

export function judgesOf(db: Db, reportId: string): Promise<Account[]> {
  return db
    .selectFrom(['accounts as judge', 'reports'])
    .selectAll('judge')
    .where('judge.role', '=', 'admin')
    .where('reports.id', '=', reportId)
    .where((eb) => eb.not(concerns(sql.ref('judge.id'))))
    .execute();
}

/** A report remembers the erased owner's linked accounts, so that they still cannot read it. */
export async function keepLinkOnReports(tx: Transaction, { id, familyId }: Account): Promise<void> {
  await tx.db.updateTable('reports').set({ familyId }).where('ownerId', '=', id).execute();
}

/** The taker's linked accounts have joined the giver's, so the reports about their erased owners follow. */
export async function relinkReports(tx: Transaction, { giver, taker }: Handover): Promise<void> {
  if (!taker.familyId) return;
  const familyId = giver.familyId ?? giver.id;
  await tx.db.updateTable('reports').set({ familyId }).where('familyId', '=', taker.familyId).execute();
}
