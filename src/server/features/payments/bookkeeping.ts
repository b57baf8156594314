import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Payer, Recording, Refund } from '../../../shared/contract/payments.ts';
import { formatRupees } from '../../../shared/rules/display.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { invalid, Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readAccount } from '../accounts/queries.ts';
import { readToday } from '../association/queries.ts';
import { createProfile } from '../profiles/commands.ts';
import { paymentOfProfile } from '../profiles/queries.ts';
import { approvePayment, insertPayment, readPayment, requirePastDay, settle } from './commands.ts';
import { actionsOnPayment } from './queries.ts';

type Payment = Row<'payments'>;

/** A profile of any stage may lack a payment, since a mistaken one can be cancelled. */
async function unpaidOf(db: Db, accountId: string): Promise<Payer['unpaid']> {
  const profiles = await db
    .selectFrom('profiles')
    .select(['id', 'number', 'review', paymentOfProfile('status').as('payment')])
    .where('accountId', '=', accountId)
    .orderBy('createdAt')
    .execute();
  if (profiles.length === 0) return [{ number: null, isClaimed: false }];
  return profiles
    .filter(({ review, payment }) => review !== 'deleted' && payment !== 'approved')
    .map(({ id, number, payment }) => ({ profileId: id, number, isClaimed: payment === 'underReview' }));
}

/** It gives nothing of a profile but its number, since a treasurer sees none. */
export async function findPayers(db: Db, q: string): Promise<Payer[]> {
  const members = await db
    .selectFrom('accounts')
    .select(['id as accountId', 'name', 'username', 'phone'])
    .where('status', '=', 'member')
    .where(q ? matchesSearch('searchKey', q) : sql<SqlBool>`false`)
    .limit(10)
    .execute();
  return Promise.all(
    members.map(async (member) => ({ ...member, unpaid: await unpaidOf(db, member.accountId) })),
  );
}

/** A claim that is still waiting for the profile, perhaps saying "paid in cash", becomes this payment. */
export async function recordPayment(tx: Transaction, admin: Actor, recording: Recording): Promise<void> {
  const payer = await readAccount(tx.db, recording.accountId);
  if (payer.status !== 'member') throw new Problem(409, 'cannotPerform');
  const due = (await unpaidOf(tx.db, payer.id)).find(
    ({ profileId }) => (recording.profileId ?? profileId) === profileId,
  );
  if (!due) throw new Problem(409, 'nothingDue', { name: payer.name });
  const profileId = due.profileId ?? (await createProfile(tx, payer.id, 'draft'));

  const { method } = recording;
  const facts = {
    method,
    amountPaise: method === 'waiver' ? 0 : recording.amountPaise,
    takenBy: method === 'waiver' ? null : recording.takenBy,
    reference: method === 'cheque' ? recording.reference : null,
    gender: null,
    credit: null,
    creditKey: null,
  };
  const claimed = await tx.db
    .updateTable('payments')
    .set(facts)
    .where((eb) => eb.and({ profileId, status: 'underReview' }))
    .returningAll()
    .executeTakeFirst();
  const payment = claimed ?? (await insertPayment(tx, payer, { ...facts, profileId }));
  if (method !== 'waiver') return approvePayment(tx, admin, payment.id, recording.receivedOn);
  await settle(tx, admin, payment, 'waived', {
    status: 'approved',
    reason: recording.reason,
    decidedAt: tx.now,
  });
}

async function readFor(db: Db, id: string, action: 'refund' | 'cancel'): Promise<Payment> {
  const payment = await readPayment(db, id);
  if (!actionsOnPayment(payment).includes(action)) throw new Problem(409, 'cannotPerform');
  return payment;
}

/** The receipt stands, since the money did arrive. After a refund of the whole, the fee is due again. */
export async function refundPayment(
  tx: Transaction,
  admin: Actor,
  id: string,
  { amountPaise, refundedOn, reason }: Refund,
): Promise<void> {
  const payment = await readFor(tx.db, id, 'refund');
  await requirePastDay(tx.db, 'refundedOn', refundedOn);
  if (refundedOn < (payment.receivedOn ?? ''))
    throw invalid([{ field: 'refundedOn', code: 'refundTooEarly' }]);
  if (amountPaise > payment.amountPaise) {
    throw invalid([
      { field: 'amountPaise', code: 'refundTooLarge', values: { amount: formatRupees(payment.amountPaise) } },
    ]);
  }
  const status = amountPaise === payment.amountPaise ? 'refunded' : 'approved';
  await settle(tx, admin, payment, 'refunded', { status, refundPaise: amountPaise, refundedOn, reason });
}

/** The receipt keeps its number, and the credit is free to pay another claim. */
export async function cancelPayment(
  tx: Transaction,
  admin: Actor,
  id: string,
  reason: string,
): Promise<void> {
  const changes = {
    status: 'cancelled',
    reason,
    cancelledOn: await readToday(tx.db),
    credit: null,
    creditKey: null,
  } as const;
  await settle(tx, admin, await readFor(tx.db, id, 'cancel'), 'cancelled', changes);
}
