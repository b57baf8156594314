import { EVENT_FEE } from '../../../shared/community/event-fees/purpose.ts';
import { headsOf } from '../../../shared/community/events/replies.ts';
import type { Owed } from '../../../shared/core/payments/owed.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { readPayment } from '../../core/payments/commands.ts';
import type { Asker, Bill, Paying, Purpose } from '../../core/payments/handlers.ts';
import type { Payer } from '../../core/payments/payers.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import { Problem } from '../../platform/http/problem.ts';
import { joined } from '../../platform/pdf/wording.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { isComing, readEvent } from '../events/queries.ts';
import type { CalendarEvent, Reply } from '../events/tables.ts';
import { balanceFrom, heldOf, isClaim, paymentsFor } from './balances.ts';
import { isSwitchedOn, ownReplies } from './own-replies.ts';
import { markFeeStale, reckonRefunds } from './refunds.ts';

/** After its event a fee is no longer asked for, since the family may not have come. It can be paid for this long. */
const PAYABLE_AFTER = 90 * DAY;

function namesOf(db: Db, reply: Reply, features: readonly Feature[]): Promise<(string | undefined)[]> {
  return Promise.all(features.map((feature) => feature.nameOwnReply?.(db, reply)));
}

/** A choice names a reply, or one of its claims, which the committee's booking then replaces. */
async function owedFor(
  db: Db,
  { say }: Translator,
  event: CalendarEvent,
  reply: Reply,
  names: (string | undefined)[],
): Promise<Owed[]> {
  const payments = await paymentsFor(db, reply);
  const { owedPaise } = balanceFrom(event, reply, payments);
  const present = (subject: string, amountPaise: number, isClaimed: boolean): Owed => ({
    purpose: EVENT_FEE,
    subject,
    title: say('eventFees.towards', { title: event.title }),
    detail: joined([
      ...names,
      say('eventFees.heads', { count: headsOf(reply) }),
      !isClaimed &&
        amountPaise < reply.feePaise &&
        say('eventFees.rest', { amount: formatRupees(reply.feePaise) }),
    ]),
    amountPaise,
    isDue: isComing(event),
    isClaimed,
    group: null,
    path: null,
  });
  return [
    ...payments.filter(isClaim).map(({ id, amountPaise }) => present(`${reply.id}:${id}`, amountPaise, true)),
    ...(owedPaise > 0 ? [present(reply.id, owedPaise, false)] : []),
  ];
}

async function listOwed(
  db: Db,
  translator: Translator,
  { personId }: Payer,
  asker: Asker,
  features: readonly Feature[],
): Promise<Owed[]> {
  const replies = (await ownReplies(db, personId)).filter(
    ({ status, feePaise }) => status === 'going' && feePaise,
  );
  if (replies.length === 0) return [];
  const events = await db
    .selectFrom('events')
    .selectAll()
    .where(
      'id',
      'in',
      replies.map(({ eventId }) => eventId),
    )
    .where('endsAt', '>', fromNow(-PAYABLE_AFTER))
    .orderBy('startsAt')
    .execute();
  const owed: Owed[] = [];
  for (const event of events) {
    if (!(await isSwitchedOn(db, event))) continue;
    for (const reply of replies.filter(({ eventId }) => eventId === event.id)) {
      const names = asker === 'payer' && event.kind ? await namesOf(db, reply, features) : [];
      owed.push(...(await owedFor(db, translator, event, reply, names)));
    }
  }
  return owed;
}

async function bill(tx: Transaction, { asker, payer, choice }: Paying): Promise<Bill> {
  const [replyId, claimId] = choice.subject.split(':');
  const reply = (await ownReplies(tx.db, payer.personId)).find(({ id }) => id === replyId);
  if (reply?.status === 'waiting') throw new Problem(409, 'noFeeWhileWaiting');
  const event = reply?.status === 'going' && (await readEvent(tx.db, reply.eventId));
  if (!reply || !event || !(await isSwitchedOn(tx.db, event))) throw new Problem(409, 'noLongerOwed');
  await markFeeStale(tx, reply);

  const subject = { subjectId: reply.id, categoryId: event.id };
  const payments = await paymentsFor(tx.db, reply);
  const claim = payments.find((payment) => payment.id === claimId && isClaim(payment));
  if (claim) return { ...subject, owedPaise: claim.amountPaise, claim: await readPayment(tx.db, claim.id) };
  const { owedPaise } = balanceFrom(event, reply, payments);
  if (owedPaise > 0 && !claimId) return { ...subject, owedPaise };

  // A relative may have paid, or the event been cancelled, while this payer was in their UPI app.
  // The money has been sent, so it is taken, and becomes a refund owed.
  const own = payments.filter(({ personId }) => personId === payer.personId);
  if (own.some(isClaim)) throw new Problem(409, 'claimWaits');
  if (asker !== 'payer' || claimId || own.some(heldOf) || choice.amountPaise > reply.feePaise)
    throw new Problem(409, 'noLongerOwed');
  return { ...subject, owedPaise: null };
}

async function nameEvents(db: Db): Promise<Map<string, string>> {
  const events = await db.selectFrom('events').select(['id', 'title']).execute();
  return new Map(events.map(({ id, title }) => [id, title]));
}

/** The subject of a payment is a reply, and its category is the event. */
export const eventFeePurpose: Purpose = {
  name: EVENT_FEE,
  order: 15,
  title: ({ say }) => say('eventFees.title'),
  listOwed,
  takesLateClaims: true,
  bill,
  async wordReceipt(db, { say }, { categoryId }) {
    const { title } = await readEvent(db, categoryId ?? '');
    return { towards: say('eventFees.towards', { title }) };
  },
  async describe(db, _translator, payments, payer, features) {
    const titles = await nameEvents(db);
    const lines = new Map<string, string>();
    for (const { id, categoryId, subjectId } of payments) {
      const reply = payer && (await findRow(db, 'eventReplies', { id: subjectId, answeredById: payer.id }));
      const names = reply ? await namesOf(db, reply, features) : [];
      lines.set(id, joined([titles.get(categoryId ?? ''), ...names]));
    }
    return lines;
  },
  nameCategories: nameEvents,
  async onDecided(tx, { subjectId }) {
    const reply = await findRow(tx.db, 'eventReplies', { id: subjectId });
    if (reply) await reckonRefunds(tx, await readEvent(tx.db, reply.eventId), reply);
  },
};
