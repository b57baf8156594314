import { listRows } from '../../platform/db/rows.ts';
import type { Services } from '../../platform/services.ts';
import { firstReleaseRole, rolesOf } from './roles.ts';
import type { Account } from './tables.ts';

/** Everything but secrets. */
export async function personalData({ db }: Services, account: Account): Promise<object> {
  const { id, name, username, email, emailConfirmedAt, phone, status } = account;
  const { adminSince, ip, createdAt, approvedAt, lastSeenAt, joinedOn, language } = account;
  const sealed = await listRows(db, 'sealedRecords', { accountId: id });
  return {
    account: {
      ...{ id, name, username, email, emailConfirmedAt, phone, status },
      roles: rolesOf(account),
      role: firstReleaseRole(account).role,
      ...{ adminSince, ip, createdAt, approvedAt },
    },
    ...{ lastSeenAt, joinedOn, language },
    signIns: await db
      .selectFrom('sessions')
      .select(['ip', 'userAgent', 'createdAt', 'expiresAt'])
      .where('accountId', '=', id)
      .execute(),
    twoStep: await db
      .selectFrom('authenticators')
      .select('confirmedAt')
      .where('accountId', '=', id)
      .executeTakeFirst(),
    links: await db
      .selectFrom('oneTimeLinks')
      .select(['purpose', 'mailedTo', 'expiresAt'])
      .where('accountId', '=', id)
      .execute(),
    resetRequest: await db
      .selectFrom('resetRequests')
      .select('createdAt')
      .where('accountId', '=', id)
      .executeTakeFirst(),
    sealedRecords: sealed.map(({ id: _id, accountId: _accountId, passwordHash: _hash, ...record }) => record),
  };
}
