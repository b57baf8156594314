import { paymentsOfAccount } from '../../core/payments/own-payments.ts';
import type { Person } from '../../core/people/tables.ts';
import { updateRows } from '../../platform/db/rows.ts';
import type { Db, Instant } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';

/** The books keep the name, the amount and what the receipt says. */
const forgotten = { phone: '', address: '', idKind: '', idNumber: '', showsName: 0 } as const;

export async function donationsOfAccount(db: Db, accountId: string): Promise<object[]> {
  const own = paymentsOfAccount(db, accountId).clearSelect().select('subjectId');
  const donations = await db
    .selectFrom('donations')
    .leftJoin('funds', 'funds.id', 'fundId')
    .selectAll('donations')
    .select('funds.name as fund')
    .where('donations.id', 'in', own)
    .execute();
  return donations.map(({ personId, ...donation }) => donation);
}

export function forgetPerson(tx: Transaction, { id }: Person): Promise<void> {
  return updateRows(tx.db, 'donations', { personId: id }, forgotten);
}

export async function forgetAccount(tx: Transaction, accountId: string): Promise<void> {
  const own = tx.db.selectFrom('payments').select('subjectId').where('accountId', '=', accountId);
  await tx.db.updateTable('donations').set(forgotten).where('id', 'in', own).execute();
}

/** A claim that was rejected brought no money, so nothing needs its donor's details. */
export async function forgetRejected({ write }: Services, cutOff: Instant): Promise<void> {
  await write(({ db }) => {
    const rejected = db
      .selectFrom('payments')
      .select('subjectId')
      .where('status', '=', 'rejected')
      .where('decidedAt', '<', cutOff);
    return db
      .updateTable('donations')
      .set(forgotten)
      .where('id', 'in', rejected)
      .where((eb) => eb.not(eb.and(forgotten)))
      .execute();
  });
}
