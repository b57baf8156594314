// Which rows a page of the user table has. Joining every account to its profiles is slow, so these queries avoid it.

import { type Expression, type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { TablePage } from '../../../shared/contract/admin.ts';
import type { UsersQuery } from '../../../shared/contract/membership.ts';
import { limits } from '../../../shared/rules/limits.ts';
import { countOf, pageOfIds, placeOf } from '../../platform/db/paging.ts';
import { anyOf, matchesSearch, rowByRow } from '../../platform/db/search.ts';
import type { Db, Row, Tables } from '../../platform/db/tables.ts';
import { matchesProfile } from '../profiles/admin-table.ts';
import { paymentOfProfile } from '../profiles/queries.ts';

export type Joined = Omit<Tables, 'profiles'> & {
  profiles: { [Column in keyof Row<'profiles'>]: Row<'profiles'>[Column] | null };
};
export type JoinedTable = 'accounts' | 'profiles';
type Users = SelectQueryBuilder<Joined, JoinedTable, object>;
type Status = UsersQuery['status'];

const SAMPLE = 100;

/** One row for each profile, and one for an account that has none. */
export const userKey: RawBuilder<string> = sql`accounts.id || ':' || coalesce(profiles.id, '')`;

function everyone(db: Db): Users {
  return db.selectFrom('accounts').leftJoin('profiles', 'profiles.accountId', 'accounts.id');
}

function keysInOrder(
  users: Users,
  isReversed = false,
): SelectQueryBuilder<Joined, JoinedTable, { id: string }> {
  const [asc, desc] = isReversed ? (['desc', 'asc'] as const) : (['asc', 'desc'] as const);
  return (
    users
      .select(userKey.as('id'))
      // "incoming" sorts before "member".
      .orderBy('accounts.status', asc)
      .orderBy('accounts.createdAt', desc)
      .orderBy('accounts.id', asc)
      .orderBy('profiles.createdAt', asc)
      .orderBy('profiles.id', asc)
  );
}

function hasStatus(status: Status): Expression<SqlBool> {
  const isDraft = sql`coalesce(profiles.review, 'draft') = 'draft'`;
  const isPaid = sql`coalesce(${paymentOfProfile('status')}, '') = 'approved'`;
  switch (status) {
    case undefined:
      return sql`true`;
    case 'incoming':
      return sql`accounts.status = 'incoming'`;
    case 'notJoined':
      return sql`accounts."unjoinedSince" is not null`;
    case 'member':
      return sql`(accounts.status = 'member' and ${isDraft} and not ${isPaid})`;
    case 'paid':
      return sql`(profiles.review in ('submitted', 'returned') or (${isDraft} and ${isPaid}))`;
    default:
      return sql`profiles.review = ${status}`;
  }
}

/** The ids of the accounts that may have a row with this status. */
function accountsWith(status: Exclude<Status, undefined>): RawBuilder<string> {
  const owners = sql`select "accountId" from profiles`;
  switch (status) {
    case 'incoming':
      return sql`select id from accounts where status = 'incoming'`;
    case 'notJoined':
      return sql`select id from accounts where "unjoinedSince" > ''`;
    case 'member':
      return sql`select id from (select id from accounts except ${owners} order by 1) as bare
        union all ${owners} where review = 'draft'`;
    case 'paid':
      return sql`${owners} where review in ('draft', 'submitted', 'returned')`;
    default:
      return sql`${owners} where review = ${status}`;
  }
}

/** The ids of the accounts that may have a row that matches, from one scan of each table. */
function accountsMatching(q: string): RawBuilder<string> {
  return sql`select id from accounts where ${matchesSearch('searchKey', q)}
    union all select "accountId" from profiles where ${matchesProfile(q)}`;
}

/** Whether a search, such as one letter, finds most of a sample. Listing its hits first would then save nothing. */
async function findsMost(db: Db, q: string): Promise<boolean> {
  const sample = db.selectFrom('accounts').select('searchKey').orderBy('id').limit(SAMPLE).as('sample');
  return (await countOf(db.selectFrom(sample).where(matchesSearch('searchKey', q)))) > SAMPLE * 0.75;
}

async function countEveryone(db: Db): Promise<number> {
  const profiles = db.selectFrom('profiles');
  const owners = db.selectFrom(profiles.select('accountId').distinct().as('owners'));
  return (await countOf(profiles)) + (await countOf(db.selectFrom('accounts'))) - (await countOf(owners));
}

/** For a list that holds nearly everyone. It is read from its nearer end, since each row passed over is joined. */
async function pageOfMany(users: Users, count: number, wanted?: number): Promise<TablePage<string>> {
  const { start, ...place } = placeOf(count, wanted);
  const end = Math.min(count, start + limits.rowsPerPage);
  const isReversed = count - end < start;
  const rows = await keysInOrder(users, isReversed)
    .limit(end - start)
    .offset(isReversed ? count - end : start)
    .execute();
  const keys = rows.map(({ id }) => id);
  return { ...place, rows: isReversed ? keys.reverse() : keys };
}

export async function pageOfUserKeys(db: Db, { q, status, page }: UsersQuery): Promise<TablePage<string>> {
  const users = everyone(db).where(rowByRow(hasStatus(status)));
  const pageOfFew = (rows: Users, accountIds: RawBuilder<string>): Promise<TablePage<string>> =>
    pageOfIds(db, keysInOrder(rows.where('accounts.id', 'in', sql<string>`(${accountIds})`)), page);
  if (q) {
    const found = users.where(anyOf([matchesSearch('accounts.searchKey', q), matchesProfile(q)]));
    if (await findsMost(db, q)) return pageOfMany(found, await countOf(found), page);
    return pageOfFew(found, accountsMatching(q));
  }
  if (!status) return pageOfMany(users, await countEveryone(db), page);
  if (status !== 'approved') return pageOfFew(users, accountsWith(status));
  return pageOfMany(users, await countOf(db.selectFrom('profiles').where(hasStatus(status))), page);
}
