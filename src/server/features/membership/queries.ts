import type { SelectQueryBuilder } from 'kysely';
import type { TablePage } from '../../../shared/contract/admin.ts';
import type { UserRow, UsersQuery } from '../../../shared/contract/membership.ts';
import { type PaymentStatus, type Review, stageOf, userStatusByStage } from '../../../shared/rules/stages.ts';
import type { Account, Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { paymentOfProfile } from '../profiles/queries.ts';
import { rollEntriesOf } from '../roll/registrants.ts';
import { type Joined, type JoinedTable, pageOfUserKeys, userKey } from './user-keys.ts';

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

export async function listUsers(db: Db, query: UsersQuery): Promise<TablePage<UserRow>> {
  const found = await pageOfUserKeys(db, query);
  const accountIds = found.rows.map((key) => key.slice(0, key.indexOf(':')));
  const read = await users(db)
    .select(userKey.as('key'))
    .where('accounts.id', 'in', ['', ...accountIds])
    .execute();
  const inOrder = found.rows.flatMap((key) => read.filter((user) => user.key === key));
  return { ...found, rows: await Promise.all(inOrder.map((user) => presentUser(db, user))) };
}

export async function readUser(db: Db, accountId: string): Promise<UserRow> {
  const user = await users(db)
    .where('accounts.id', '=', accountId)
    .orderBy('profiles.createdAt')
    .executeTakeFirst();
  return presentUser(db, user ?? notFound());
}
