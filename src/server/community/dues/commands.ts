import { DUES } from '../../../shared/community/dues/choices.ts';
import type { Waiver } from '../../../shared/community/dues/contract.ts';
import { financialYearOf, nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { readToday } from '../../core/association/queries.ts';
import { markPaymentStale, readPayment } from '../../core/payments/commands.ts';
import { payerOfPerson } from '../../core/payments/payers.ts';
import { recordWaiver } from '../../core/payments/recording.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { markHouseholdStale } from '../../core/people/commands.ts';
import { readPerson } from '../../core/people/queries.ts';
import { listRows, updateRows } from '../../platform/db/rows.ts';
import { invalid, notFound, Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { holderIdOf, readClaimedYears } from './covers.ts';
import { isYearHeldTwice, readPaidTwice } from './paid-twice.ts';
import { readStandingsOf } from './queries.ts';
import { readStandings } from './standing.ts';
import { insertSubject } from './subject.ts';

export async function waiveYears(
  tx: Transaction,
  admin: Actor,
  personId: string,
  waiver: Waiver,
): Promise<Payment> {
  const years = [...new Set(waiver.years)];
  const standing = (await readStandingsOf(tx.db, personId)).find(
    ({ holderId }) => holderId === waiver.holderId,
  );
  if (!standing || !years.every((year) => standing.owedYears.includes(year)))
    throw new Problem(409, 'duesNotOwed');
  if ((await readClaimedYears(tx.db, [standing.holderId])).some(({ year }) => years.includes(year)))
    throw invalid([{ field: 'years', code: 'duesClaimWaits' }]);
  const thisYear = financialYearOf(await readToday(tx.db));
  const subjectId = await insertSubject(tx, standing, { years, lifeClassId: '' }, thisYear);
  const payer = payerOfPerson(await readPerson(tx.db, standing.personId));
  return recordWaiver(tx, admin, { purpose: DUES, subjectId, payer }, { reason: waiver.reason });
}

/** For a family that would rather not have the money back. Its receipt stays as it was issued. */
export async function carryForward(tx: Transaction, admin: Actor, paymentId: string): Promise<void> {
  const payment = await readPayment(tx.db, paymentId);
  if (payment.purpose !== DUES) notFound();
  if (payment.status !== 'approved' || payment.method === 'waiver') throw new Problem(409, 'cannotPerform');
  const { subjectId } = payment;
  const holderIds = (await listRows(tx.db, 'duesYears', { subjectId })).map(holderIdOf);
  const spare = (await readPaidTwice(tx.db, holderIds))
    .filter(isYearHeldTwice)
    .flatMap((group) => group.filter((row) => row.subjectId === subjectId));
  const today = await readToday(tx.db);
  for (const row of spare) {
    const people = row.personId
      ? [{ id: row.personId }]
      : await listRows(tx.db, 'people', { householdId: row.householdId });
    const standings = await readStandings(tx.db, today, { personIds: people.map(({ id }) => id) });
    const standing = standings.find(({ holderId }) => holderId === holderIdOf(row));
    if (!standing || standing.status === 'life') throw new Problem(409, 'duesNoNextYear');
    const year = standing.owedYears[0] ?? (standing.paidUpTo ?? row.year) + 1;
    await updateRows(tx.db, 'duesYears', { id: row.id }, { year });
    const years = { from: nameOfFinancialYear(row.year), to: nameOfFinancialYear(year) };
    await tx.log(admin, 'dues.carried', null, { receipt: payment.receiptNumber ?? '', ...years });
    await markHouseholdStale(tx, standing.householdId);
  }
  markPaymentStale(tx, payment);
}
