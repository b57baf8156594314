import { ECDH } from 'node:crypto';
import type { Checked } from '../../../shared/platform/api.ts';
import { fromNow } from '../../../shared/platform/dates.ts';
import { deleteRows, findRow, insertRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readSettings } from '../association/queries.ts';
import { isPushService } from './push-service.ts';

type Offered = Checked<'PUT /api/push/subscription', 'body'>;

async function requirePushOn(db: Db): Promise<void> {
  if (!(await readSettings(db)).hasPush) throw new Problem(409, 'pushOff');
}

export async function readPublicKey({ db, write }: Services): Promise<string> {
  await requirePushOn(db);
  const webPush = await import('web-push');
  const keys = await write(
    async (tx) =>
      (await findRow(tx.db, 'pushKeys', { id: 1 })) ??
      insertRow(tx.db, 'pushKeys', { id: 1, ...webPush.generateVAPIDKeys() }),
  );
  return keys.publicKey;
}

function canEncryptFor({ p256dh, auth }: Offered['keys']): boolean {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
  } catch {
    return false;
  }
  return Buffer.from(p256dh, 'base64url').length === 65 && Buffer.from(auth, 'base64url').length === 16;
}

export async function subscribe(tx: Transaction, id: string, { endpoint, keys }: Offered): Promise<void> {
  await requirePushOn(tx.db);
  if (!isPushService(endpoint)) throw new Problem(400, 'pushServiceUnknown');
  if (!canEncryptFor(keys)) throw new Problem(400, 'pushKeysInvalid');
  await deleteRows(tx.db, 'pushSubscriptions', { id });
  // Whoever used this browser before must not have their news shown on it.
  await deleteRows(tx.db, 'pushSubscriptions', { endpoint });
  const subscription = { id, endpoint, publicKey: keys.p256dh, authKey: keys.auth, createdAt: tx.now };
  await insertRow(tx.db, 'pushSubscriptions', subscription);
}

export function listSubscriptions(
  db: Db,
  accountIds: string[],
): Promise<{ id: string; accountId: string; endpoint: string; createdAt: string }[]> {
  return db
    .selectFrom('sessions')
    .innerJoin('pushSubscriptions', 'pushSubscriptions.id', 'sessions.id')
    .select(['sessions.id', 'accountId', 'endpoint', 'pushSubscriptions.createdAt'])
    .where('accountId', 'in', accountIds)
    .where('expiresAt', '>', fromNow(0))
    .execute();
}
