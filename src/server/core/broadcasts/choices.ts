import { broadcastTopics, type Channel, openTopics } from '../../../shared/core/broadcasts/topics.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { deleteRows, listRows } from '../../platform/db/rows.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readSettings } from '../association/queries.ts';

export function labelOf({ say }: Translator, topic: string): string {
  return say(`labels.broadcasts.${topic}` as Parameters<typeof say>[0]);
}

/** Those of the accounts that get the topic. Whoever turns pushes on has asked for them, so each topic begins on. */
export async function whoWants(
  db: Db,
  accountIds: string[],
  topic: string,
  channel: Channel,
): Promise<Set<string>> {
  if (accountIds.length === 0 || !openTopics(await readSettings(db)).includes(topic)) return new Set();
  const rows = await db
    .selectFrom('broadcastChoices')
    .select(['accountId', 'isWanted'])
    .where('accountId', 'in', accountIds)
    .where((eb) => eb.and({ topic, channel }))
    .execute();
  const chosen = new Map(rows.map(({ accountId, isWanted }) => [accountId, isWanted === 1]));
  const byDefault = channel === 'push' || broadcastTopics.get(topic)?.mailedTo !== 'nobody';
  return new Set(accountIds.filter((id) => chosen.get(id) ?? byDefault));
}

export async function wants(db: Db, accountId: string, topic: string, channel: Channel): Promise<boolean> {
  return (await whoWants(db, [accountId], topic, channel)).has(accountId);
}

export async function saveChoice(tx: Transaction, choice: Row<'broadcastChoices'>): Promise<void> {
  await tx.db
    .insertInto('broadcastChoices')
    .values(choice)
    .onConflict((conflict) =>
      conflict.columns(['accountId', 'topic', 'channel']).doUpdateSet({ isWanted: choice.isWanted }),
    )
    .execute();
  tx.markStale('session', choice.accountId);
}

/** Where both accounts have chosen, the one that stays decides. */
export async function mergeChoices(tx: Transaction, fromId: string, toId: string): Promise<void> {
  const choices = [
    ...(await listRows(tx.db, 'broadcastChoices', { accountId: fromId })),
    ...(await listRows(tx.db, 'broadcastChoices', { accountId: toId })),
  ];
  await deleteRows(tx.db, 'broadcastChoices', { accountId: fromId });
  for (const choice of choices) await saveChoice(tx, { ...choice, accountId: toId });
}
