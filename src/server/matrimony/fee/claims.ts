import type { Claim } from '../../../shared/matrimony/fee/contract.ts';
import { mayClaim } from '../../../shared/matrimony/profiles/stages.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { readSettings } from '../../core/association/queries.ts';
import { claimPayment, moveToSubject } from '../../core/payments/commands.ts';
import { findRepeated, requestKeyOf } from '../../core/payments/idempotency.ts';
import { payerOfAccount } from '../../core/payments/payers.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { invalid, notFound, Problem } from '../../platform/http/problem.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { createProfile } from '../profiles/commands.ts';
import { saveDraft } from '../profiles/form.ts';
import type { FeeStanding } from '../profiles/handlers.ts';
import { listOwnProfiles, readProfile } from '../profiles/queries.ts';
import { differsByGender, FEE, feeFor, insertFee } from './fee.ts';
import { announceSettled } from './handlers.ts';

async function profileToPayFor(tx: Transaction, account: Account, as: string | undefined): Promise<string> {
  const own = await listOwnProfiles(tx.db, account.id);
  const profile = as
    ? (own.find(({ id }) => id === as) ?? notFound())
    : (own.find(({ stage }) => mayClaim(stage)) ?? own[0]);
  if (!profile) return createProfile(tx, account.id, 'draft');
  if (!mayClaim(profile.stage)) throw new Problem(409, 'alreadyClaimed');
  return profile.id;
}

export async function claimFee(
  tx: Transaction,
  account: Account,
  { reference, note, ...claim }: Claim,
  as?: string,
): Promise<Payment & { profileId: string }> {
  const requestKey = requestKeyOf(account, { reference, note, ...claim });
  const repeated = await findRepeated(tx.db, requestKey);
  if (repeated && repeated.subjectId === (as ?? repeated.subjectId))
    return { ...repeated, profileId: repeated.subjectId };
  const profileId = await profileToPayFor(tx, account, as);
  const settings = await readSettings(tx.db);
  const gender = differsByGender(settings) ? claim.gender : null;
  if (gender === undefined) throw invalid([{ field: 'gender', code: 'choiceRequired' }]);
  const amountPaise = feeFor(settings, gender);
  const isFree = amountPaise === 0;
  if (!isFree && !reference && !note)
    throw invalid([{ field: 'reference', code: 'referenceOrNoteRequired' }]);

  const facts = { amountPaise, gender, reference: reference || null, note: note || null, requestKey };
  const payment = isFree
    ? await insertFee(tx, account, profileId, { ...facts, method: 'free' })
    : await claimPayment(tx, account, await payerOfAccount(tx.db, account), {
        ...facts,
        purpose: FEE,
        subjectId: profileId,
      });
  if (gender) await saveDraft(tx, account, profileId, { gender });
  if (isFree) {
    await tx.log(account, 'payment.free', account);
    await announceSettled(tx, profileId);
  }
  tx.markStale('payments', account.id);
  return { ...payment, profileId };
}

/** A waiting claim always follows the profile. An approved payment does so unless a new fee is asked for. */
export async function carryFeeOver(
  tx: Transaction,
  fromId: string,
  toId: string,
  newFee: boolean,
): Promise<FeeStanding> {
  await moveToSubject(tx, fromId, toId, newFee ? ['underReview'] : ['underReview', 'approved']);
  const { stage } = await readProfile(tx.db, toId);
  if (stage === 'paymentUnderReview') return 'underReview';
  const { feePaise, feeFemalePaise } = await readSettings(tx.db);
  if (stage === 'paymentApproved' || !(feePaise || feeFemalePaise)) return 'none';
  return newFee ? 'due' : 'unpaid';
}
