import { DAY, fromNow, HOUR } from '../../../shared/rules/dates.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { digestOf, newToken } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';

type Link = Row<'oneTimeLinks'>;

const kinds = {
  setup: { page: '/setup', lifetime: 7 * DAY },
  reset: { page: '/reset-password', lifetime: HOUR },
  confirmEmail: { page: '/confirm-email', lifetime: 7 * DAY },
};

/** Gives the link's path. Its token follows the #, which browsers keep out of every server's log. */
export async function createLink(
  tx: Transaction,
  purpose: Link['purpose'],
  accountId: string | null,
): Promise<string> {
  const token = newToken();
  const { page, lifetime } = kinds[purpose];
  await tx.db
    .insertInto('oneTimeLinks')
    .values({ tokenDigest: digestOf(token), purpose, accountId, expiresAt: fromNow(lifetime) })
    .execute();
  return `${page}#${token}`;
}

export function findLink(db: Db, purpose: Link['purpose'], token: string): Promise<Link | undefined> {
  return db
    .selectFrom('oneTimeLinks')
    .selectAll()
    .where('tokenDigest', '=', digestOf(token))
    .where('purpose', '=', purpose)
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst();
}

export async function revokeLinks(
  tx: Transaction,
  purposes: Link['purpose'][],
  accountId: string | null,
): Promise<void> {
  await tx.db
    .deleteFrom('oneTimeLinks')
    .where('purpose', 'in', purposes)
    .where('accountId', accountId === null ? 'is' : '=', accountId)
    .execute();
}
