import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, fromNow, MINUTE } from '../../../shared/platform/dates.ts';
import { deleteRows, findRow, updateRows } from '../../platform/db/rows.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readAccount } from '../accounts/queries.ts';
import { findAssociation, readSettings } from '../association/queries.ts';
import { wants } from '../broadcasts/choices.ts';
import { isNoticeStillTrue, isStillTrue } from '../inbox/still-true.ts';
import { payloadOf } from './payload.ts';
import { isPushService, postPush } from './push-service.ts';
import { ranks } from './queue.ts';

type Push = Row<'pushes'>;
type Outcome = 'done' | 'again' | 'gone';

const AT_ONCE = 10;
const [MORNING, NIGHT] = [8, 21];
/** The wait after each try. It is set before the try, so that it is also the lease of the process that sends. */
const RETRY_DELAYS = [MINUTE, 5 * MINUTE, 30 * MINUTE, 120 * MINUTE];

function isNight(timeZone: string): boolean {
  const hour = Number(new Date().toLocaleString('en-GB', { hour: 'numeric', hourCycle: 'h23', timeZone }));
  return hour < MORNING || hour >= NIGHT;
}

async function listDue(db: Db): Promise<Push[]> {
  const association = await findAssociation(db);
  if (!association) return [];
  return db
    .selectFrom('pushes')
    .selectAll()
    .where('rank', 'in', isNight(association.settings.timeZone) ? [ranks.anyHour] : Object.values(ranks))
    .where('dueAt', '<=', fromNow(0))
    .orderBy('rank')
    .orderBy('dueAt')
    .limit(AT_ONCE)
    .execute();
}

async function takeDue({ db }: Transaction): Promise<Push[]> {
  const due = await listDue(db);
  for (const { id, attempts } of due) {
    const dueAt = fromNow(RETRY_DELAYS[attempts] ?? MINUTE);
    await updateRows(db, 'pushes', { id }, { attempts: attempts + 1, dueAt });
  }
  return due;
}

async function isWorthSending(services: Services, push: Push, accountId: string): Promise<boolean> {
  const { db } = services;
  const { topic, code, path, createdAt } = push;
  if (createdAt < fromNow(-DAY)) return false;
  if (topic === null) {
    const notice = await findRow(db, 'notices', { id: push.noticeId ?? '' });
    return notice !== undefined && isNoticeStillTrue(services, notice);
  }
  const message = { accountId, code, path, createdAt, values: JSON.parse(push.values), isPrompt: false };
  return (
    (await wants(db, accountId, topic, 'push')) &&
    // A broadcast mentions nobody.
    isStillTrue(services, { ...message, table: 'mails' } as Parameters<typeof isStillTrue>[1])
  );
}

async function send(services: Services, push: Push): Promise<Outcome> {
  const { db, logger } = services;
  const subscription = await findRow(db, 'pushSubscriptions', { id: push.subscriptionId });
  const session = await findRow(db, 'sessions', { id: push.subscriptionId });
  if (!subscription || !session || session.expiresAt < fromNow(0)) return 'done';
  const keys = await findRow(db, 'pushKeys', { id: 1 });
  if (!keys || !isPushService(subscription.endpoint)) return 'gone';
  const { hasPush, contactEmail } = await readSettings(db);
  if (!hasPush || !(await isWorthSending(services, push, session.accountId))) return 'done';

  const payload = await payloadOf(services, push, await readAccount(db, session.accountId));
  // Apple refuses a subject on localhost, which PUBLIC_URL may be.
  const status = await postPush(subscription, payload, { ...keys, subject: `mailto:${contactEmail}` });
  if (status === 404 || status === 410) return 'gone';
  if (status >= 300)
    logger.warn({ status, service: new URL(subscription.endpoint).host }, 'a push was refused');
  return status === 429 || status >= 500 ? 'again' : 'done';
}

async function settle({ db }: Transaction, push: Push, outcome: Outcome): Promise<void> {
  // A subscription that was made afresh during the try took this push with the old one, and must stay.
  if (outcome === 'gone' && (await findRow(db, 'pushes', { id: push.id })))
    await deleteRows(db, 'pushSubscriptions', { id: push.subscriptionId });
  if (outcome !== 'again' || push.attempts >= RETRY_DELAYS.length)
    await deleteRows(db, 'pushes', { id: push.id });
}

export async function sendDuePushes(services: Services): Promise<boolean> {
  const { db, write, logger } = services;
  // An idle queue takes no write lock.
  if ((await listDue(db)).length === 0) return false;
  // Lets requests in, even while every push is dropped unsent.
  await sleep(1);
  const tries = (await write(takeDue)).map(async (push) => {
    const outcome = await send(services, push).catch((err: unknown): Outcome => {
      logger.warn({ err }, 'a push could not be sent');
      return 'again';
    });
    return { push, outcome };
  });
  const tried = await Promise.all(tries);
  await write(async (tx) => {
    for (const { push, outcome } of tried) await settle(tx, push, outcome);
  });
  return true;
}
