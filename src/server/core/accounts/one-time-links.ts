import { DAY, fromNow, HOUR, MINUTE } from '../../../shared/platform/dates.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { batchesOf } from '../../platform/batches.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { digestOf, newToken } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';

type Link = Row<'oneTimeLinks'>;
type Owner = Pick<Link, 'accountId' | 'profileId'>;

const LINKS_PER_STATEMENT = 2000;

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

export async function createTokens(
  tx: Transaction,
  purpose: Link['purpose'],
  owners: Owner[],
  makeToken: () => string = newToken,
): Promise<string[]> {
  const tokens = owners.map(() => makeToken());
  const expiresAt = fromNow(lifetimes[purpose]);
  const links = tokens.map((token, index) => ({
    ...owners[index],
    tokenDigest: digestOf(token),
    purpose,
    expiresAt,
  }));
  for (const batch of batchesOf(links, LINKS_PER_STATEMENT))
    await tx.db.insertInto('oneTimeLinks').values(batch).execute();
  return tokens;
}

export async function createToken(
  tx: Transaction,
  purpose: Link['purpose'],
  accountId: string | null,
  profileId: string | null = null,
): Promise<string> {
  const [token = ''] = await createTokens(tx, purpose, [{ accountId, profileId }]);
  return token;
}

/** The token follows the #, which browsers keep out of every server's log. */
function pathOf(purpose: keyof typeof pages, token: string): string {
  return `${pages[purpose]}#${token}`;
}

/** Gives the link's path. */
export async function createLink(
  tx: Transaction,
  purpose: keyof typeof pages,
  accountId: string | null,
  profileId: string | null = null,
): Promise<string> {
  return pathOf(purpose, await createToken(tx, purpose, accountId, profileId));
}

export async function createLinks(
  tx: Transaction,
  purpose: keyof typeof pages,
  accountIds: string[],
): Promise<string[]> {
  const owners = accountIds.map((accountId) => ({ accountId, profileId: null }));
  return (await createTokens(tx, purpose, owners)).map((token) => pathOf(purpose, token));
}

export async function noteMailedTo(tx: Transaction, path: string, mailedTo: string | null): Promise<void> {
  const [, token = ''] = path.split('#');
  await tx.db
    .updateTable('oneTimeLinks')
    .set({ mailedTo })
    .where('tokenDigest', '=', digestOf(token))
    .execute();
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

/** Revokes the links about one subject, whoever made them. */
export async function revokeLinksTo(
  tx: Transaction,
  purpose: Link['purpose'],
  subjectId: string,
): Promise<void> {
  await tx.db
    .deleteFrom('oneTimeLinks')
    .where((eb) => eb.and({ purpose, profileId: subjectId }))
    .execute();
}
