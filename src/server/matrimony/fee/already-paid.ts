import { readSettings } from '../../core/association/queries.ts';
import { updatePayment } from '../../core/payments/commands.ts';
import { logAct } from '../../core/payments/payment-log.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readOwner, readProfile, type StoredProfile } from '../profiles/queries.ts';
import { answersIn } from '../profiles/stored-draft.ts';
import { feeFor, findStandingPayment, insertFee } from './fee.ts';
import { announceSettled } from './handlers.ts';

/**
 * Records a waiver, unless a payment stands or waits. Gives whether it did. The family gets no message,
 * since it may not have heard of the profile yet. The actor is null for the command line.
 */
export async function waiveQuietly(
  tx: Transaction,
  actor: Actor | null,
  profileId: string,
  reason: string,
): Promise<boolean> {
  if (await findStandingPayment(tx.db, profileId)) return false;
  const owner = await readOwner(tx.db, await readProfile(tx.db, profileId));
  const waiver = await insertFee(tx, owner, profileId, { method: 'waiver', amountPaise: 0, reason });
  const approved = await updatePayment(tx, waiver, { status: 'approved', decidedAt: tx.now });
  if (actor) await logAct(tx, actor, approved, 'waived');
  tx.markStale('payments', owner.id);
  await announceSettled(tx, profileId);
  return true;
}

export async function isFree(db: Db, profile: StoredProfile): Promise<boolean> {
  return feeFor(await readSettings(db), answersIn(profile).gender === 'Female' ? 'Female' : 'Male') === 0;
}

/** A fee of nothing still needs its row, which the family's own first step would have made. */
export async function settleIfFree(tx: Transaction, profile: StoredProfile): Promise<void> {
  if (!(await isFree(tx.db, profile)) || (await findStandingPayment(tx.db, profile.id))) return;
  await insertFee(tx, await readOwner(tx.db, profile), profile.id, { method: 'free', amountPaise: 0 });
}
