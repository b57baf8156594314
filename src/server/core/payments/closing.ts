import { financialYearOf, nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { deleteRows, findRow, insertRow } from '../../platform/db/rows.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readToday } from '../association/queries.ts';

/** Corrections are dated today, so the running year must stay open. */
export async function closeYear(tx: Transaction, admin: Actor, year: number): Promise<void> {
  const values = { year: nameOfFinancialYear(year) };
  if (year >= financialYearOf(await readToday(tx.db))) throw new Problem(409, 'yearNotEnded', values);
  if (await findRow(tx.db, 'closedYears', { year })) return;
  await insertRow(tx.db, 'closedYears', { year, closedAt: tx.now, closedBy: admin.name });
  await tx.log(admin, 'payment.yearClosed', null, values);
  tx.markStale('payments');
}

export async function reopenYear(tx: Transaction, admin: Actor, year: number, reason: string): Promise<void> {
  if (!(await findRow(tx.db, 'closedYears', { year }))) return;
  await deleteRows(tx.db, 'closedYears', { year });
  const values = { year: nameOfFinancialYear(year), reason };
  await tx.log(admin, 'payment.yearReopened', null, values);
  await tx.notifyRestOfCommittee({
    actorId: admin.id,
    code: 'yearReopened',
    values: { ...values, admin: admin.name },
    path: `/admin/view/totals?year=${year}`,
  });
  tx.markStale('payments');
}
