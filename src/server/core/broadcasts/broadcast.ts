import { setTimeout as sleep } from 'node:timers/promises';
import { type BroadcastTopic, broadcastTopics } from '../../../shared/core/broadcasts/topics.ts';
import type { MailCode } from '../../../shared/platform/catalogues.ts';
import { type Language, languageCodes } from '../../../shared/platform/languages.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import { type Translator, translatorOf } from '../../../shared/platform/translator.ts';
import { batchesOf } from '../../platform/batches.ts';
import { deleteRows, insertRow, updateRows } from '../../platform/db/rows.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readSettings } from '../association/queries.ts';
import { whoWants } from './choices.ts';
import { makeSigningKey } from './unsubscribe.ts';

const READERS_PER_WRITE = 200;

export interface Broadcast {
  topic: BroadcastTopic;
  /** Give it a `stillTrue` rule: a crowd's mail can wait for days. */
  code: MailCode;
  path: string;
  /** A function is called for each language, for what a message cannot word itself, such as a time. */
  values: Values | ((translator: Translator) => Values);
}

type Stored = Pick<Row<'broadcasts'>, 'topic' | 'code' | 'path' | 'valuesByLanguage'>;

async function queueFor(tx: Transaction, stored: Stored, accountIds: string[]): Promise<void> {
  const { topic, code, path } = stored;
  const members = await tx.db
    .selectFrom('accounts')
    .leftJoin('accounts as holder', 'holder.email', 'accounts.rollEmail')
    .select(['accounts.id', 'accounts.name', 'accounts.phone', 'accounts.language'])
    .select(['accounts.email', 'accounts.rollEmail', 'holder.id as holderId'])
    .where('accounts.id', 'in', accountIds)
    .where('accounts.status', '=', 'member')
    .execute();
  const settings = await readSettings(tx.db);
  const byLanguage: Record<Language, Values> = JSON.parse(stored.valuesByLanguage);
  const valuesByAccount = new Map(
    members.map(({ id, language }) => [id, byLanguage[language ?? settings.language]]),
  );
  for (const feature of tx.features) await feature.onBroadcast?.(tx, { topic, code, path, valuesByAccount });
  if (!tx.sendsMail) return;

  const willing = await whoWants(tx.db, accountIds, topic, 'mail');
  const spec = broadcastTopics.get(topic);
  const reachesRoll = spec?.mailedTo === 'roll';
  await tx.queueMails(
    members
      .filter(({ id }) => willing.has(id))
      .map(({ email, rollEmail, holderId, ...member }) => ({
        // A roll address that someone has since joined with follows that person's choice.
        to: { ...member, email: email ?? (reachesRoll && !holderId ? rollEmail : null) },
        code,
        path,
        values: { ...valuesByAccount.get(member.id), broadcastTopic: topic },
        priority: spec?.isTimely ? 'timely' : 'bulk',
      })),
  );
}

/**
 * Mails and pushes a message to the members who want its topic, and puts nothing on their home pages.
 * For every member it writes one row, and the worker does the rest. For the accounts named, it queues at once.
 */
export async function broadcast(tx: Transaction, message: Broadcast, accountIds?: string[]): Promise<void> {
  const { topic, code, path, values } = message;
  const worded = languageCodes.map((language) => [
    language,
    typeof values === 'function' ? values(translatorOf(language)) : values,
  ]);
  const stored = { topic, code, path, valuesByLanguage: JSON.stringify(Object.fromEntries(worded)) };
  await makeSigningKey(tx);
  if (accountIds) {
    for (const batch of batchesOf([...new Set(accountIds)], READERS_PER_WRITE))
      await queueFor(tx, stored, batch);
    return;
  }
  await insertRow(tx.db, 'broadcasts', { ...stored, id: newId(), queuedUpTo: '', createdAt: tx.now });
  tx.markStale('broadcasts');
}

function findOldest(db: Db): Promise<Row<'broadcasts'> | undefined> {
  return db.selectFrom('broadcasts').selectAll().orderBy('createdAt').limit(1).executeTakeFirst();
}

/** The mail and the place reached commit together, so neither a crash nor a second process repeats or skips anyone. */
async function queueBatch(tx: Transaction): Promise<void> {
  const oldest = await findOldest(tx.db);
  if (!oldest) return;
  const accounts = await tx.db
    .selectFrom('accounts')
    .select('id')
    .where('id', '>', oldest.queuedUpTo)
    .orderBy('id')
    .limit(READERS_PER_WRITE)
    .execute();
  const ids = accounts.map(({ id }) => id);
  if (ids.length === 0) return deleteRows(tx.db, 'broadcasts', { id: oldest.id });
  await queueFor(tx, oldest, ids);
  await updateRows(tx.db, 'broadcasts', { id: oldest.id }, { queuedUpTo: ids.at(-1) });
}

export async function queueNextBatch({ db, write }: Services): Promise<boolean> {
  // An idle worker takes no write lock.
  if (!(await findOldest(db))) return false;
  // First, so that the request which woke it is answered before the work begins.
  await sleep(1);
  const began = performance.now();
  await write(queueBatch);
  // Leaves half the time to others.
  await sleep(performance.now() - began);
  return true;
}
