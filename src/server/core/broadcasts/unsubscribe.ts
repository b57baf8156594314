import { createHmac, timingSafeEqual } from 'node:crypto';
import { findRow } from '../../platform/db/rows.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { newToken } from '../../platform/ids.ts';
import type { Unsubscribe } from '../../platform/mail/compose.ts';
import type { Transaction } from '../../platform/transaction.ts';

// A link is signed and not stored, so that it works for as long as its mail is kept in an inbox.

export async function makeSigningKey({ db }: Transaction): Promise<void> {
  await db
    .insertInto('unsubscribeKeys')
    .values({ id: 1, secret: newToken() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function tokenFor(db: Db, accountId: string, topic: string): Promise<string | undefined> {
  const key = await findRow(db, 'unsubscribeKeys', { id: 1 });
  const subject = `${accountId}.${topic}`;
  return key && `${subject}.${createHmac('sha256', key.secret).update(subject).digest('hex').slice(0, 32)}`;
}

/** Undefined for a mail that is no broadcast. */
export async function unsubscribeOf(db: Db, mail: Row<'mails'>): Promise<Unsubscribe | undefined> {
  const { broadcastTopic } = JSON.parse(mail.values);
  const token = broadcastTopic && mail.accountId && (await tokenFor(db, mail.accountId, broadcastTopic));
  return token ? { page: `/unsubscribe#${token}`, oneClick: `/api/unsubscribe?token=${token}` } : undefined;
}

export async function readToken(db: Db, token: string): Promise<{ accountId: string; topic: string }> {
  const [accountId = '', topic = ''] = token.split('.');
  const [given, right] = [Buffer.from(token), Buffer.from((await tokenFor(db, accountId, topic)) ?? '-')];
  const isSigned = given.length === right.length && timingSafeEqual(given, right);
  if (!isSigned || !(await findRow(db, 'accounts', { id: accountId })))
    throw new Problem(400, 'unsubscribeLinkInvalid');
  return { accountId, topic };
}
