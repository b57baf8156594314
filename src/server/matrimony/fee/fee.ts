import type { Settings } from '../../../shared/core/association/all-settings.ts';
import { FIRST_PURPOSE } from '../../../shared/core/payments/statuses.ts';
import { type Gender, genders } from '../../../shared/core/people/person.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { readSettings } from '../../core/association/queries.ts';
import { insertPayment, type NewPayment } from '../../core/payments/commands.ts';
import { payerOfAccount } from '../../core/payments/payers.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { FieldError } from '../../platform/http/problem.ts';
import type { Transaction } from '../../platform/transaction.ts';

export const FEE = FIRST_PURPOSE;

export async function insertFee(
  tx: Transaction,
  account: Account,
  profileId: string,
  payment: NewPayment,
): Promise<Payment> {
  return insertPayment(tx, await payerOfAccount(tx.db, account), {
    ...payment,
    purpose: FEE,
    subjectId: profileId,
  });
}

export function feeFor(settings: Settings, gender: Gender | null | undefined): number {
  return gender === 'Female' ? (settings.feeFemalePaise ?? settings.feePaise) : settings.feePaise;
}

export function differsByGender(settings: Settings): boolean {
  return feeFor(settings, 'Female') !== feeFor(settings, 'Male');
}

/** A profile has at most one payment that waits or is approved. */
export async function findStandingPayment(db: Db, profileId: string): Promise<Payment | undefined> {
  const payments = await listRows(db, 'payments', { subjectId: profileId });
  return payments.find(({ status }) => status === 'underReview' || status === 'approved');
}

/** The lower fee does not pay for a profile of the other gender. */
export async function genderErrors(
  db: Db,
  profileId: string,
  gender: string | undefined,
): Promise<FieldError[]> {
  const paid = await findStandingPayment(db, profileId);
  const other = genders.find((known) => known === gender && known !== paid?.gender);
  if (!paid?.gender || !other || paid.amountPaise >= feeFor(await readSettings(db), other)) return [];
  return [{ field: 'gender', code: 'genderNotPaidFor' }];
}
