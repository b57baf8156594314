import { broadcastTopics } from '../../../shared/core/broadcasts/topics.ts';
import type { Row } from '../../platform/db/tables.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readSettings } from '../association/queries.ts';
import { whoWants } from '../broadcasts/choices.ts';
import type { Delivery } from '../broadcasts/handlers.ts';
import { listSubscriptions } from './subscriptions.ts';

/** In the order of sending. At night only the first goes. */
export const ranks = { anyHour: 0, personal: 1, broadcast: 2 };

type NewPush = Omit<Row<'pushes'>, 'id' | 'attempts' | 'dueAt' | 'createdAt'>;

async function queuePushes(tx: Transaction, pushes: NewPush[]): Promise<void> {
  if (pushes.length === 0 || !(await readSettings(tx.db)).hasPush) return;
  await tx.db
    .insertInto('pushes')
    .values(pushes.map((push) => ({ ...push, id: newId(), attempts: 0, dueAt: tx.now, createdAt: tx.now })))
    .execute();
  tx.markStale('pushes');
}

export async function pushNotice(tx: Transaction, notice: Row<'notices'>, path: string): Promise<void> {
  const { id: noticeId, accountId, code, values } = notice;
  const push = { noticeId, topic: null, code, values, path, rank: ranks.personal };
  const subscriptions = await listSubscriptions(tx.db, [accountId]);
  await queuePushes(
    tx,
    subscriptions.map(({ id }) => ({ ...push, subscriptionId: id })),
  );
}

export async function pushBroadcast(tx: Transaction, delivery: Delivery): Promise<void> {
  const { topic, code, path, valuesByAccount } = delivery;
  const willing = await whoWants(tx.db, [...valuesByAccount.keys()], topic, 'push');
  if (willing.size === 0) return;
  const rank = broadcastTopics.get(topic)?.isTimely ? ranks.anyHour : ranks.broadcast;
  const push = { noticeId: null, topic, code, path, rank };
  const subscriptions = await listSubscriptions(tx.db, [...willing]);
  await queuePushes(
    tx,
    subscriptions.map(({ id, accountId }) => ({
      ...push,
      subscriptionId: id,
      values: JSON.stringify(valuesByAccount.get(accountId)),
    })),
  );
}
