import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { UserRow, UsersQuery } from '../../../shared/core/membership/contract.ts';
import type { PaymentStatus } from '../../../shared/core/payments/statuses.ts';
import { type Review, stageOf, userStatusByStage } from '../../../shared/matrimony/profiles/stages.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { isFoundInDirectory } from '../../matrimony/profiles/admin-table.ts';
import { paymentOfProfile } from '../../matrimony/profiles/queries.ts';
import { rowByRow } from '../../platform/db/conditions.ts';
import { countOf, idsOnPage } from '../../platform/db/paging.ts';
import type { Account, Db, Row, Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { identityVersion } from '../accounts/correct-account.ts';
import { isOnCommittee } from '../accounts/roles.ts';
import { rollEntriesOf } from '../roll/registrants.ts';

type Joined = Omit<Tables, 'profiles'> & {
  profiles: { [Column in keyof Row<'profiles'>]: Row<'profiles'>[Column] | null };
};

interface User extends Account {
  profileId: string | null;
  profileName: string | null;
  review: Review | null;
  payment: PaymentStatus | null;
  removedId: string | null;
  twoStepSince: string | null;
}

/** One row for each profile, and one for an account that has none. */
function users(db: Db): SelectQueryBuilder<Joined, 'accounts' | 'profiles', User> {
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
        .selectFrom('authenticators')
        .select('confirmedAt')
        .whereRef('authenticators.accountId', '=', 'accounts.id')
        .as('twoStepSince'),
      eb
        .selectFrom('sealedRecords as sealed')
        .select('sealed.id')
        .where('sealed.kind', 'in', ['accountRemoved', 'suspendedProfileDeleted'])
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
    isAdmin: isOnCommittee(user),
    hasTwoStep: user.twoStepSince !== null,
    version: identityVersion(user),
    profileId: user.profileId,
    profileName: user.profileName,
    removedBefore: user.status === 'incoming' && user.removedId !== null,
  };
}

function hasStatus(status: UsersQuery['status']): Expression<SqlBool> {
  const isPaid = sql`exists (select 1 from payments where "profileId" = directory.id and ${rowByRow(sql`payments.status = 'approved'`)})`;
  switch (status) {
    case undefined:
      return sql`true`;
    case 'incoming':
      return sql`status = 'incoming'`;
    case 'notJoined':
      return sql`"unjoinedSince" is not null`;
    case 'member':
      return rowByRow(sql`status = 'member' and (review is null or (review = 'draft' and not ${isPaid}))`);
    case 'paid':
      return rowByRow(sql`review = 'submitted' or review = 'returned' or (review = 'draft' and ${isPaid})`);
    default:
      return rowByRow(sql`review = ${status}`);
  }
}

function pageOfUserIds(db: Db, query: UsersQuery): Promise<TablePage<string>> {
  const ordered = db
    .selectFrom('directory')
    .select('id')
    .where(hasStatus(query.status))
    .where(isFoundInDirectory(query.q))
    // "incoming" sorts before "member".
    .orderBy('status')
    .orderBy('registeredAt', 'desc')
    .orderBy('accountId')
    .orderBy('createdAt')
    .orderBy('id');
  return idsOnPage(db, ordered, query, () => countOf(db.selectFrom('directory')));
}

export async function listUsers(db: Db, query: UsersQuery): Promise<TablePage<UserRow>> {
  const found = await pageOfUserIds(db, query);
  const ids = ['', ...found.rows];
  const owners = await db.selectFrom('profiles').select('accountId').where('id', 'in', ids).execute();
  const read = await users(db)
    .where('accounts.id', 'in', [...ids, ...owners.map(({ accountId }) => accountId)])
    .execute();
  const inOrder = found.rows.flatMap((id) => read.filter((user) => (user.profileId ?? user.id) === id));
  return { ...found, rows: await Promise.all(inOrder.map((user) => presentUser(db, user))) };
}

export async function readUser(db: Db, accountId: string): Promise<UserRow> {
  const user = await users(db)
    .where('accounts.id', '=', accountId)
    .orderBy('profiles.createdAt')
    .executeTakeFirst();
  return presentUser(db, user ?? notFound());
}
