import { type SqlBool, sql } from 'kysely';
import { DUES } from '../../../shared/community/dues/choices.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { allOf, type Condition, rowByRow } from '../../platform/db/conditions.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { DuesYear } from './tables.ts';

// What payments cover, read from the rows of their years.

export const holderColumns = ['personId', 'householdId'] as const;

export function holderIdOf({ personId, householdId }: Pick<DuesYear, 'personId' | 'householdId'>): string {
  return personId ?? householdId ?? '';
}

export function isOfHolders(ids: string[]): Condition {
  const list = sql.join(['', ...ids]);
  return sql<SqlBool>`("duesYears"."personId" in (${list}) or "duesYears"."householdId" in (${list}))`;
}

function isHeldOn(day: string): Condition {
  return sql<SqlBool>`"heldFrom" <= ${day} and ("heldUntil" is null or "heldUntil" > ${day})`;
}

/** By holder, in no order. One row for each holder is several times quicker to fetch than one for each year. */
export async function readPaidYears(db: Db, day: string, ids?: string[]): Promise<Map<string, number[]>> {
  const paid = new Map<string, number[]>();
  for (const column of holderColumns) {
    const rows = await db
      .selectFrom('duesYears')
      .select([
        sql.ref<string>(column).as('id'),
        sql<string>`string_agg(cast(year as text), ',')`.as('years'),
      ])
      .where(column, 'is not', null)
      .$if(!!ids, (query) => query.where(column, 'in', ['', ...(ids ?? [])]))
      .where('isLife', '=', 0)
      .where(isHeldOn(day))
      .groupBy(column)
      .execute();
    for (const { id, years } of rows) paid.set(id, years.split(',').map(Number));
  }
  return paid;
}

/** By holder, the class whose life membership they had paid for. */
export async function readLifeClassIds(db: Db, day: string, ids?: string[]): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('duesYears')
    .select(['personId', 'householdId', 'classId'])
    .where(ids ? isOfHolders(ids) : sql.lit(true))
    .where('isLife', '=', sql.lit(1))
    .where(isHeldOn(day))
    .execute();
  return new Map(rows.map((row) => [holderIdOf(row), row.classId]));
}

/** Those that cover one of this subject's years for the same holder, or that holder's life. */
export async function listOverlappingSubjects(db: Db, { subjectId }: Payment): Promise<string[]> {
  const own = await listRows(db, 'duesYears', { subjectId });
  const rows = await db
    .selectFrom('duesYears')
    .select(['subjectId', 'year', 'isLife'])
    .where(isOfHolders(own.map(holderIdOf)))
    .execute();
  return rows
    .filter(({ year, isLife }) => isLife || own.some((row) => row.year === year))
    .map((row) => row.subjectId);
}

export type ClaimedYear = DuesYear & { paymentId: Payment['id'] };

/** The years of the claims that wait. */
export function readClaimedYears(db: Db, ids?: string[]): Promise<ClaimedYear[]> {
  const waits = sql<SqlBool>`status = 'underReview'`;
  return db
    .selectFrom('payments')
    .innerJoin('duesYears', 'duesYears.subjectId', 'payments.subjectId')
    .selectAll('duesYears')
    .select('payments.id as paymentId')
    .where('purpose', '=', DUES)
    .where(ids ? allOf([isOfHolders(ids), rowByRow(waits)]) : waits)
    .orderBy('year')
    .execute();
}
