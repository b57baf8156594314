import { DAY, fromNow, HOUR, MINUTE } from '../../../shared/rules/dates.ts';
import { limits } from '../../../shared/rules/limits.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { digestOf, newToken } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';

type Link = Row<'oneTimeLinks'>;

const lifetimes = {
  setup: 7 * DAY,
  reset: HOUR,
  confirmEmail: 7 * DAY,
  backup: 5 * MINUTE,
  handover: 7 * DAY,
  invitation: limits.invitationDays * DAY,
};
const pages = {
  setup: '/setup',
  reset: '/reset-password',
  confirmEmail: '/confirm-email',
  handover: '/take-over',
  invitation: '/join',
};

export async function createToken(
  tx: Transaction,
  purpose: Link['purpose'],
  accountId: string | null,
  profileId: string | null = null,
): Promise<string> {
  const token = newToken();

  await tx.db
    .insertInto('oneTimeLinks')
    .values({
      tokenDigest: digestOf(token),
      purpose,
      accountId,
      profileId,
      expiresAt: fromNow(lifetimes[purpose]),
    })
    .execute();
  return token;
}

/** Gives the link's path. Its token follows the #, which browsers keep out of every server's log. */
export async function createLink(
  tx: Transaction,
  purpose: keyof typeof pages,
  accountId: string | null,
  profileId: string | null = null,
): Promise<string> {
  return `${pages[purpose]}#${await createToken(tx, purpose, accountId, profileId)}`;
}

/** As `createLink`, for many accounts in one statement. */
export async function createLinks(
  tx: Transaction,
  purpose: keyof typeof pages,
  accountIds: string[],
): Promise<string[]> {
  const tokens = accountIds.map(() => newToken());
  const expiresAt = fromNow(lifetimes[purpose]);
  const links = tokens.map((token, index) => ({
    tokenDigest: digestOf(token),
    purpose,
    accountId: accountIds[index],
    expiresAt,
  }));
  if (links.length > 0) await tx.db.insertInto('oneTimeLinks').values(links).execute();
  return tokens.map((token) => `${pages[purpose]}#${token}`);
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
