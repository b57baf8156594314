import { DUES } from '../../../shared/community/dues/choices.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { readToday } from '../../core/association/queries.ts';
import type { Purpose } from '../../core/payments/handlers.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { markHouseholdStale } from '../../core/people/commands.ts';
import { peopleSeenBy } from '../../core/people/policy.ts';
import { batchesOf } from '../../platform/batches.ts';
import { findRow, updateRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { bill } from './bill.ts';
import { holderIdOf, listOverlappingSubjects } from './covers.ts';
import { listOwed } from './offers.ts';
import { readPaidTwice } from './paid-twice.ts';
import { coverOf } from './subject.ts';
import type { DuesYear } from './tables.ts';
import { nameCover } from './years.ts';

const BATCH = 500;

type NamedYear = DuesYear & { name: string | null; number: string | null };

async function readNamedYears(db: Db, payments: Payment[]): Promise<NamedYear[]> {
  const rows = await db
    .selectFrom('duesYears')
    .selectAll()
    .select((eb) =>
      eb.selectFrom('households').select('number').whereRef('households.id', '=', 'householdId').as('number'),
    )
    .where('subjectId', 'in', ['', ...payments.map(({ subjectId }) => subjectId)])
    .orderBy('year')
    .orderBy('id')
    .execute();
  const people = await peopleSeenBy(db, { as: 'committee' }, await readToday(db))
    .select(['id', 'name'])
    .where('id', 'in', ['', ...new Set(rows.flatMap(({ personId }) => personId ?? []))])
    .execute();
  const names = new Map(people.map(({ id, name }) => [id, name]));
  return rows.map((row) => ({ ...row, name: names.get(row.personId ?? '') ?? null }));
}

/** The rows go when their member is erased, and the payment stays. */
function wordSubject(translator: Translator, rows: NamedYear[] = []): string {
  const [first] = rows;
  if (!first) return translator.say('dues.title');
  const { years, lifeClassId } = coverOf(rows.filter((row) => holderIdOf(row) === holderIdOf(first)));
  const whose = first.name ?? translator.say('people.family', { number: first.number ?? '' });
  return `${nameCover(translator, years, !!lifeClassId)} (${whose})`;
}

async function describe(
  db: Db,
  translator: Translator,
  payments: Payment[],
  payer?: object,
): Promise<Map<string, string>> {
  const lines = new Map<string, string>();
  for (const batch of batchesOf(payments, BATCH)) {
    const rows = await readNamedYears(db, batch);
    const bySubject = groupBy(rows, ({ subjectId }) => [subjectId]);
    const twice = payer ? [] : await readPaidTwice(db, [...new Set(rows.map(holderIdOf))]);
    const flagged = new Set(twice.flat().map(({ subjectId }) => subjectId));
    for (const { id, subjectId } of batch) {
      const line = wordSubject(translator, bySubject.get(subjectId));
      lines.set(id, flagged.has(subjectId) ? `${line} · ${translator.say('dues.twice.flag')}` : line);
    }
  }
  return lines;
}

/** A refund of a part leaves the years paid. */
function endOf({ amountPaise, refundPaise, refundedOn, cancelledOn }: Payment): string | null {
  return refundPaise === amountPaise ? refundedOn : cancelledOn;
}

async function copyDays(tx: Transaction, payment: Payment): Promise<void> {
  const { subjectId, status, receivedOn } = payment;
  const row = await findRow(tx.db, 'duesYears', { subjectId });
  if (!row) return;
  if (status !== 'rejected') {
    // A waiver has no day of arrival, and holds from the day it was given.
    const heldFrom = receivedOn ?? row.heldFrom ?? (await readToday(tx.db));
    await updateRows(tx.db, 'duesYears', { subjectId }, { heldFrom, heldUntil: endOf(payment) });
  }
  const person = await findRow(tx.db, 'people', { id: row.personId ?? '' });
  await markHouseholdStale(tx, person?.householdId ?? row.householdId);
}

/** The subject of a payment of dues is some years of one holder. */
export const duesPurpose: Purpose = {
  name: DUES,
  order: 10,
  title: ({ say }) => say('dues.title'),
  listOwed,
  takesLateClaims: true,
  bill,
  wordReceipt: async (db, translator, payment) => ({
    towards: wordSubject(translator, await readNamedYears(db, [payment])),
  }),
  describe,
  listSameSubjects: listOverlappingSubjects,
  onDecided: copyDays,
};
