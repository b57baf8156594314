import type { Claim } from '../../../shared/contract/payments.ts';
import { formatRupees } from '../../../shared/rules/display.ts';
import { mayClaim, type PaymentStatus } from '../../../shared/rules/stages.ts';
import { searchKeyOf } from '../../platform/db/search.ts';
import type { Account, Row } from '../../platform/db/tables.ts';
import { invalid, notFound, Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { findAccountBy } from '../accounts/queries.ts';
import { readSettings } from '../association/queries.ts';
import { createProfile } from '../profiles/commands.ts';
import { listOwnProfiles, readProfile } from '../profiles/queries.ts';

async function profileToPayFor(tx: Transaction, account: Account, as: string | undefined): Promise<string> {
  const own = await listOwnProfiles(tx.db, account.id);
  const profile = as ? (own.find(({ id }) => id === as) ?? notFound()) : own[0];
  if (!profile) return createProfile(tx, account.id, 'draft');
  if (!mayClaim(profile.stage)) throw new Problem(409, 'alreadyClaimed');
  return profile.id;
}

function insertPayment(
  tx: Transaction,
  payer: Account,
  profileId: string,
  amountPaise: number,
  { reference, note }: Partial<Claim> = {},
): Promise<Row<'payments'>> {
  const isFree = amountPaise === 0;
  return tx.db
    .insertInto('payments')
    .values({
      id: newId(),
      accountId: payer.id,
      profileId,
      payerName: payer.name,
      searchKey: searchKeyOf(payer.name, reference, note),
      method: isFree ? 'free' : 'upi',
      amountPaise,
      reference: reference || null,
      note: note || null,
      status: isFree ? 'approved' : 'underReview',
      createdAt: tx.now,
      decidedAt: isFree ? tx.now : null,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function claimPayment(
  tx: Transaction,
  account: Account,
  { reference, note }: Claim,
  as?: string,
): Promise<Row<'payments'>> {
  const profileId = await profileToPayFor(tx, account, as);
  const { feePaise } = await readSettings(tx.db);
  const isFree = feePaise === 0;
  if (!isFree && !reference && !note)
    throw invalid([{ field: 'reference', code: 'referenceOrNoteRequired' }]);

  const payment = await insertPayment(tx, account, profileId, feePaise, { reference, note });
  const amount = formatRupees(feePaise);
  await tx.log(account, isFree ? 'payment.free' : 'payment.claimed', account, { amount });
  if (!isFree) {
    await tx.mailAdmins({
      aboutAccountId: account.id,
      code: 'paymentWaiting',
      values: { name: account.name, amount },
      path: '/admin/manage/payments',
    });
  }
  tx.announce('payments', account.id);
  return payment;
}

type Verdict = { status: 'approved' } | { status: 'rejected'; reason: string };

export async function decidePayment(
  tx: Transaction,
  admin: Actor,
  id: string,
  verdict: Verdict,
): Promise<void> {
  const payment = await tx.db
    .updateTable('payments')
    .set({ ...verdict, decidedAt: tx.now })
    .where('id', '=', id)
    .where('status', '=', 'underReview')
    .returningAll()
    .executeTakeFirst();
  if (!payment) {
    const decided = await tx.db.selectFrom('payments').select('id').where('id', '=', id).executeTakeFirst();
    throw decided ? new Problem(409, 'paymentDecided') : notFound();
  }

  const values = { amount: formatRupees(payment.amountPaise), reason: payment.reason ?? '' };
  await tx.log(
    admin,
    `payment.${verdict.status}`,
    { id: payment.accountId, name: payment.payerName },
    values,
  );
  // The books outlive an account, so there may be nobody to tell.
  const payer = await findAccountBy(tx.db, 'id', payment.accountId);
  const code = verdict.status === 'approved' ? 'paymentApproved' : 'paymentRejected';
  if (payer) await tx.tell({ to: payer, code, values, path: '/' });
  tx.announce('payments', payment.accountId);
}

/** Makes the payments of a deleted profile, if they are in these states, count for its successor. */
export async function carryFeeOver(
  tx: Transaction,
  fromId: string,
  toId: string,
  states: PaymentStatus[],
): Promise<void> {
  await tx.db
    .updateTable('payments')
    .set({ profileId: toId })
    .where('profileId', '=', fromId)
    .where('status', 'in', states)
    .execute();
}

/** Lets a profile go ahead without a fee, unless a payment already stands for it. */
export async function waiveFee(tx: Transaction, owner: Account, profileId: string): Promise<void> {
  if (mayClaim((await readProfile(tx.db, profileId)).stage)) await insertPayment(tx, owner, profileId, 0);
}
