import { readSettings } from '../../core/association/queries.ts';
import { moveToSubject } from '../../core/payments/commands.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { FeeStanding } from '../profiles/handlers.ts';
import { readProfile } from '../profiles/queries.ts';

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
