import type { KnownCredit } from '../../../shared/core/statements/contract.ts';
import { DAY } from '../../../shared/platform/dates.ts';
import { batchesOf } from '../../platform/batches.ts';
import { rowByRow } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { daysBetween, STATUSES_USING_CREDIT, TRANSFER_DAYS, unspentPaiseOf } from '../payments/credits.ts';
import type { Payment } from '../payments/tables.ts';
import { chequeNumbersIn } from './credit-kinds.ts';

/** A cheque is good for three months. */
const CHEQUE_DAYS = 100;

/** What one cheque or transfer paid for may be several payments. Gives those that add up to the credit. */
function addingUpTo(credit: KnownCredit, payments: Payment[], days: number): Payment[] {
  const near = payments.filter(
    ({ receivedOn, createdAt }) => daysBetween(receivedOn ?? createdAt, credit.date) <= days,
  );
  const together = [...groupBy(near, ({ originKey, id }) => [originKey ?? id]).values(), near];
  return together.find((group) => unspentPaiseOf(credit, group) === 0) ?? [];
}

/** Gives the cheques in the books that a credit is the clearing of. Each is given once. */
export async function readRecordedCheques(
  db: Db,
  credits: KnownCredit[],
): Promise<(credit: KnownCredit) => Payment[]> {
  if (!credits.some(({ chequeNumbers }) => chequeNumbers?.length)) return () => [];
  const cheques = await db
    .selectFrom('payments')
    .selectAll()
    .where('status', 'in', STATUSES_USING_CREDIT)
    .where('method', '=', 'cheque')
    .where((eb) => rowByRow(eb('creditKey', 'is', null)))
    .execute();
  const byNumber = groupBy(cheques, ({ reference }) => chequeNumbersIn(reference ?? ''));
  const given = new Set<Payment>();
  return (credit) => {
    const numbered = new Set(credit.chequeNumbers?.flatMap((number) => byNumber.get(number) ?? []));
    const cleared = addingUpTo(
      credit,
      [...numbered].filter((cheque) => !given.has(cheque)),
      CHEQUE_DAYS,
    );
    for (const cheque of cleared) given.add(cheque);
    return cleared;
  };
}

/** Gives a person's payments that no credit proves, and that this one could be: their reference may be mistyped. */
export async function readLookalikes(
  db: Db,
  personIds: string[],
  firstDay: string,
): Promise<(credit: KnownCredit, personId: string) => Payment[]> {
  const since = new Date(Date.parse(firstDay) - TRANSFER_DAYS * DAY).toISOString().slice(0, 10);
  const payments: Payment[] = [];
  for (const batch of batchesOf([...new Set(personIds)], 2000))
    payments.push(
      ...(await db
        .selectFrom('payments')
        .selectAll()
        .where('personId', 'in', batch)
        .where((eb) => eb(eb.fn.coalesce('receivedOn', 'createdAt'), '>=', since))
        .where((eb) => rowByRow(eb('creditKey', 'is', null)))
        .execute()),
    );
  const byPerson = groupBy(payments, ({ personId, status, method }) => [
    STATUSES_USING_CREDIT.includes(status) && (method === 'upi' || method === 'cheque') ? personId : null,
  ]);
  return (credit, personId) => addingUpTo(credit, byPerson.get(personId) ?? [], TRANSFER_DAYS);
}
