import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { oneLine } from '../../../shared/platform/text.ts';
import type { Config } from '../../config.ts';
import { findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import { readCookie, writeCookie } from '../../platform/http/cookies.ts';
import { Problem } from '../../platform/http/problem.ts';
import { digestOf, newId, newToken } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { markDevice } from './known-devices.ts';
import { findAccountBy } from './queries.ts';
import { closeResetRequest } from './reset-requests.ts';
import type { Account } from './tables.ts';

const REMEMBERED = 30 * DAY;
const UNREMEMBERED = 12 * HOUR;

export async function endSessionOf(tx: Transaction, config: Config, request: FastifyRequest): Promise<void> {
  const ended = await tx.db
    .deleteFrom('sessions')
    .where('tokenDigest', '=', digestOf(readCookie(config, request, 'session') ?? ''))
    .returning('accountId')
    .executeTakeFirst();
  if (ended) tx.markStale('session', ended.accountId);
}

export async function endSessions(tx: Transaction, accountId: string, exceptId = ''): Promise<void> {
  await tx.db.deleteFrom('sessions').where('accountId', '=', accountId).where('id', '!=', exceptId).execute();
  tx.markStale('session', accountId);
}

export async function markSeen(tx: Transaction, accountId: string): Promise<void> {
  await tx.db.updateTable('accounts').set({ lastSeenAt: tx.now }).where('id', '=', accountId).execute();
}

/** Once a day at most. */
export async function noteSeen({ writeBestEffort }: Services, account: Account): Promise<void> {
  if (account.lastSeenAt !== null && account.lastSeenAt > fromNow(-DAY)) return;
  await writeBestEffort((tx) => markSeen(tx, account.id));
}

/** Keeps the sign-in for 30 days from now. Call `renewCookie` once that has committed. */
export function rememberSignIn(tx: Transaction, sessionId: string): Promise<void> {
  return updateRows(tx.db, 'sessions', { id: sessionId }, { remembered: 1, expiresAt: fromNow(REMEMBERED) });
}

export function renewCookie(config: Config, reply: FastifyReply): void {
  writeCookie(config, reply, 'session', readCookie(config, reply.request, 'session') ?? '', REMEMBERED);
}

/** Counts a remembered sign-in's 30 days from this visit. It writes once an hour at most. */
export async function extendSignIn(
  { db, config, writeBestEffort }: Services,
  reply: FastifyReply,
  sessionId: string,
): Promise<void> {
  const session = await findRow(db, 'sessions', { id: sessionId, remembered: 1 });
  if (!session || session.expiresAt >= fromNow(REMEMBERED - HOUR)) return;
  await writeBestEffort((tx) => rememberSignIn(tx, sessionId));
  renewCookie(config, reply);
}

/** Sets the cookie of a new sign-in, and gives its token. */
export async function signIn(
  { write, config }: Services,
  reply: FastifyReply,
  account: Account,
  remember = false,
): Promise<string> {
  const { request } = reply;
  const token = newToken();
  await write(async (tx) => {
    // The password was checked outside this write, and a reset may have come between.
    const current = await findAccountBy(tx.db, 'id', account.id);
    if (current?.passwordHash !== account.passwordHash) throw new Problem(401, 'wrongPassword');
    if (current.status === 'closed') throw new Problem(403, 'accountClosed');
    await endSessionOf(tx, config, request);
    await markSeen(tx, account.id);
    await closeResetRequest(tx, account.id);
    await insertRow(tx.db, 'sessions', {
      id: newId(),
      tokenDigest: digestOf(token),
      accountId: account.id,
      ip: request.ip,
      userAgent: oneLine(request.headers['user-agent'] ?? '').slice(0, 300),
      createdAt: tx.now,
      expiresAt: fromNow(remember ? REMEMBERED : UNREMEMBERED),
      remembered: remember ? 1 : 0,
    });
  });
  writeCookie(config, reply, 'session', token, remember ? REMEMBERED : undefined);
  markDevice(config, reply, account.passwordHash);
  return token;
}

export function forgetSignIn(config: Config, reply: FastifyReply): void {
  writeCookie(config, reply, 'session', '', 0);
}
