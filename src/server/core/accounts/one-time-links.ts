import { fromNow } from '../../../shared/platform/dates.ts';
import { declared } from '../../../shared/platform/declared.ts';
import { batchesOf } from '../../platform/batches.ts';
import { deleteRows } from '../../platform/db/rows.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { digestOf, newToken } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';

type Link = Row<'oneTimeLinks'>;
type Purpose = Link['purpose'];
/** Whose link it is, and any column that its purpose adds. */
type Subject = Partial<Link>;

/** The shape of an entry in a feature's `links`. */
interface LinkKind {
  lifetime: number;
  /** The screen that opens it. */
  page: string;
  /** Whoever knew the old password may have made it. */
  endsWithPassword?: boolean;
}

const kinds: Record<Purpose, LinkKind> = declared('links');

const LINKS_PER_STATEMENT = 2000;

export async function createTokens(
  tx: Transaction,
  purpose: Purpose,
  subjects: Subject[],
  makeToken: () => string = newToken,
): Promise<string[]> {
  const tokens = subjects.map(() => makeToken());
  const expiresAt = fromNow(kinds[purpose].lifetime);
  const links = tokens.map((token, index) => ({
    ...subjects[index],
    tokenDigest: digestOf(token),
    purpose,
    expiresAt,
  }));
  for (const batch of batchesOf(links, LINKS_PER_STATEMENT))
    await tx.db.insertInto('oneTimeLinks').values(batch).execute();
  return tokens;
}

/** Gives the links' paths. The token follows the #, which browsers keep out of every server's log. */
export async function createLinks(tx: Transaction, purpose: Purpose, subjects: Subject[]): Promise<string[]> {
  return (await createTokens(tx, purpose, subjects)).map((token) => `${kinds[purpose].page}#${token}`);
}

export async function createLink(
  tx: Transaction,
  purpose: Purpose,
  accountId: string | null,
  subject: Subject = {},
): Promise<string> {
  const [path = ''] = await createLinks(tx, purpose, [{ ...subject, accountId }]);
  return path;
}

export function findLink(db: Db, purpose: Purpose, token: string): Promise<Link | undefined> {
  return db
    .selectFrom('oneTimeLinks')
    .selectAll()
    .where('tokenDigest', '=', digestOf(token))
    .where('purpose', '=', purpose)
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst();
}

export async function revokeLinks(tx: Transaction, purposes: Purpose[], accountId: string): Promise<void> {
  for (const purpose of purposes) await revokeLinksTo(tx, purpose, { accountId });
}

/** Revokes the links about one subject, whoever made them. */
export async function revokeLinksTo(tx: Transaction, purpose: Purpose, subject: Subject): Promise<void> {
  await deleteRows(tx.db, 'oneTimeLinks', { ...subject, purpose });
}

export function revokeLinksOfOldPassword(tx: Transaction, accountId: string): Promise<void> {
  const purposes = (Object.keys(kinds) as Purpose[]).filter((purpose) => kinds[purpose].endsWithPassword);
  return revokeLinks(tx, purposes, accountId);
}
