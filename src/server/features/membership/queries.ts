import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import type { TablePage } from '../../../shared/contract/admin.ts';
import type { UserRow, UsersQuery } from '../../../shared/contract/membership.ts';
import {
  type PaymentStatus,
  type Review,
  stageOf,
  type UserStatus,
  userStatusByStage,
} from '../../../shared/rules/stages.ts';
import { pageOf } from '../../platform/db/paging.ts';
import type { Account, Db, Row, Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { matchesProfileOrAccount } from '../profiles/admin-table.ts';
import { paymentOfProfile } from '../profiles/queries.ts';
import { rollEntriesOf } from '../roll/registrants.ts';

type Joined = Omit<Tables, 'profiles'> & {
  profiles: { [Column in keyof Row<'profiles'>]: Row<'profiles'>[Column] | null };
};
type JoinedTable = 'accounts' | 'profiles';

interface User extends Account {
  profileId: string | null;
  profileName: string | null;
  review: Review | null;
  payment: PaymentStatus | null;
  removedId: string | null;
}

/** One row for each profile, and one for an account that has none. */
function users(db: Db): SelectQueryBuilder<Joined, JoinedTable, User> {
  return db
    .selectFrom('accounts')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .selectAll('accounts')
    .select((eb) => [
      'profiles.id as profileId',
      'profiles.name as profileName',
      'profiles.review',
      paymentOfProfile('status').as('payment'),
      eb
        .selectFrom('sealedRecords as sealed')
        .select('sealed.id')
        .where('sealed.kind', '=', 'accountRemoved')
        .where((same) =>
          same.or(
            (['email', 'username', 'phone'] as const).map((column) =>
              same(`sealed.${column}`, '=', same.ref(`accounts.${column}`)),
            ),
          ),
        )
        .limit(1)
        .as('removedId'),
    ]);
}

function hasStatus(
  eb: ExpressionBuilder<Joined, JoinedTable>,
  status: UserStatus | 'notJoined',
): Expression<SqlBool> {
  const isDraft = eb(eb.fn.coalesce('profiles.review', eb.val('draft')), '=', 'draft');
  const isPaid = eb(eb.fn.coalesce(paymentOfProfile('status'), eb.val('')), '=', 'approved');
  switch (status) {
    case 'incoming':
      return eb('accounts.status', '=', 'incoming');
    case 'notJoined':
      return eb('accounts.unjoinedSince', 'is not', null);
    case 'member':
      return eb.and([eb('accounts.status', '=', 'member'), isDraft, eb.not(isPaid)]);
    case 'paid':
      return eb.or([eb('profiles.review', 'in', ['submitted', 'returned']), eb.and([isDraft, isPaid])]);
    default:
      return eb('profiles.review', '=', status);
  }
}

async function presentUser(db: Db, user: User): Promise<UserRow> {
  const stage = stageOf(user.review, user.payment);
  return {
    id: user.id,
    name: user.name,
    username: user.username,
    email: user.email ?? user.rollEmail,
    hasJoined: user.unjoinedSince === null,
    rollEntries: user.status === 'incoming' ? await rollEntriesOf(db, user) : [],
    emailConfirmed: user.emailConfirmedAt !== null,
    phone: user.phone,
    registeredAt: user.createdAt,
    status: user.status === 'incoming' ? 'incoming' : userStatusByStage[stage],
    stage,
    isAdmin: user.role !== 'member',
    profileId: user.profileId,
    profileName: user.profileName,
    removedBefore: user.status === 'incoming' && user.removedId !== null,
  };
}

export async function listUsers(db: Db, { q, status, page }: UsersQuery): Promise<TablePage<UserRow>> {
  const matching = users(db)
    .where(matchesProfileOrAccount(q))
    .where((eb) => (status ? hasStatus(eb, status) : eb.lit(true)))
    // "incoming" sorts before "member".
    .orderBy('accounts.status')
    .orderBy('accounts.createdAt', 'desc')
    .orderBy('accounts.id');
  const found = await pageOf(matching, page);
  return { ...found, rows: await Promise.all(found.rows.map((user) => presentUser(db, user))) };
}

export async function readUser(db: Db, accountId: string): Promise<UserRow> {
  const user = await users(db)
    .where('accounts.id', '=', accountId)
    .orderBy('profiles.createdAt')
    .executeTakeFirst();
  return presentUser(db, user ?? notFound());
}
