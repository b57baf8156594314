import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Payer, Recording } from '../../../shared/core/payments/contract.ts';
import { shortfallOf } from '../../../shared/core/payments/shortfall.ts';
import { isMoneyGone } from '../../../shared/core/payments/verdicts.ts';
import { genders } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { feeFor } from '../../matrimony/fee/fee.ts';
import { createProfile } from '../../matrimony/profiles/commands.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import { invalid, Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readAccount } from '../accounts/queries.ts';
import { readSettings, readToday } from '../association/queries.ts';
import { approvePayment, insertPayment, settle } from './commands.ts';
import { findingOf } from './credits.ts';
import { labelProfiles } from './paid-for.ts';
import { payerOf } from './payment-log.ts';

type Payment = Row<'payments'>;
type Unpaid = Payer['unpaid'][number] & { claim?: Payment | undefined };

/** A profile of any stage may lack a payment, since a mistaken one can be cancelled. */
async function unpaidOf(db: Db, accountId: string): Promise<Unpaid[]> {
  const settings = await readSettings(db);
  const feesFor = (gender: string | null | undefined): number[] => {
    const known = genders.filter((one) => one === gender);
    return [...new Set((known.length > 0 ? known : genders).map((one) => feeFor(settings, one)))];
  };
  const profiles = await db
    .selectFrom('profiles')
    .select(['id', 'number', 'review', 'gender', 'draft'])
    .where('accountId', '=', accountId)
    .orderBy('createdAt')
    .execute();
  if (profiles.length === 0)
    return [{ number: null, isClaimed: false, isMatched: false, profile: null, feesPaise: feesFor(null) }];
  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .where(
      'profileId',
      'in',
      profiles.map(({ id }) => id),
    )
    .where('status', 'in', ['underReview', 'approved'])
    .execute();
  const labels = profiles.length > 1 ? await labelProfiles(db, [accountId]) : undefined;
  return profiles.flatMap(({ id, number, review, gender, draft }): Unpaid[] => {
    const claim = payments.find(({ profileId }) => profileId === id);
    if (review === 'deleted' || claim?.status === 'approved') return [];
    const answers: { gender?: string } = JSON.parse(draft ?? '{}');
    return [
      {
        profileId: id,
        number,
        claim,
        isClaimed: claim !== undefined,
        isMatched: !!claim?.creditKey && !isMoneyGone(findingOf(claim)?.verdict),
        profile: labels?.get(id) ?? null,
        // A claim keeps the fee of its day.
        feesPaise: claim ? [claim.amountPaise] : feesFor(gender ?? answers.gender),
      },
    ];
  });
}

/** A treasurer sees no profiles, so it gives only what tells one from another. */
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

/**
 * A waiting claim, perhaps saying "paid in cash", becomes the payment. One of which a statement showed something
 * is closed instead, so that what the bank showed stays on record.
 */
async function paymentFor(
  tx: Transaction,
  admin: Actor,
  payer: Account,
  { claim, profileId }: Unpaid,
  facts: Pick<Payment, 'method' | 'amountPaise'> & Partial<Payment>,
): Promise<Payment> {
  if (claim?.reference)
    await tx.log(admin, 'payment.replaced', payerOf(claim), { reference: claim.reference });
  if (claim) {
    const update = tx.db.updateTable('payments').where('id', '=', claim.id);
    if (!claim.finding) return update.set(facts).returningAll().executeTakeFirstOrThrow();
    await update.set({ status: 'cancelled', cancelledOn: await readToday(tx.db) }).execute();
  }
  return insertPayment(tx, payer, {
    ...facts,
    profileId: profileId ?? (await createProfile(tx, payer.id, 'draft')),
  });
}

export async function recordPayment(
  tx: Transaction,
  admin: Actor,
  recording: Recording,
  requestKey: string | null,
): Promise<void> {
  const payer = await readAccount(tx.db, recording.accountId);
  if (payer.status !== 'member') throw new Problem(409, 'cannotPerform');
  const unpaid = await unpaidOf(tx.db, payer.id);
  const due = unpaid.find(({ profileId }) => (recording.profileId ?? profileId) === profileId);
  if (!due) throw new Problem(409, unpaid.length > 0 ? 'profileNotDue' : 'nothingDue', { name: payer.name });
  if (due.isMatched) throw new Problem(409, 'claimMatched', { name: payer.name });

  if (recording.method === 'waiver') {
    const facts = { method: 'waiver', amountPaise: 0, reference: null, gender: null } as const;
    const changes = { status: 'approved', reason: recording.reason, decidedAt: tx.now, requestKey } as const;
    return settle(tx, admin, await paymentFor(tx, admin, payer, due, facts), 'waived', changes);
  }
  const { method, amountPaise, takenBy, receivedOn, acceptShort } = recording;
  const shortPaise = shortfallOf(amountPaise, due.feesPaise);
  if (shortPaise > 0 && acceptShort === false)
    throw invalid([
      { field: 'acceptShort', code: 'amountShort', values: { short: formatRupees(shortPaise) } },
    ]);
  const reference = recording.method === 'cheque' ? recording.reference : null;
  const facts = { method, amountPaise, takenBy, reference, gender: null, shortPaise: shortPaise || null };
  const payment = await paymentFor(tx, admin, payer, due, facts);
  await approvePayment(tx, admin, payment.id, { receivedOn, requestKey });
}
