import type { HandIn } from '../../../shared/core/collecting/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import { findRow } from '../../platform/db/rows.ts';
import { type FieldError, invalid, notFound } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readToday } from '../association/queries.ts';
import { isYearClosed, requireOpenDay } from '../payments/entries.ts';
import { requestKeyOf } from '../payments/idempotency.ts';
import { addHoldingEntry, type Collector, listHoldings, totalOf } from './holdings.ts';

async function logHolding(
  tx: Transaction,
  admin: Actor,
  act: 'handedIn' | 'undone',
  { id, name }: Collector,
  values: Values,
): Promise<void> {
  const account = await findRow(tx.db, 'accounts', { id });
  await tx.log(admin, `holding.${act}`, account ?? null, { name, ...values });
}

export async function recordHandIn(
  tx: Transaction,
  admin: Actor,
  collectorId: string,
  handIn: HandIn,
): Promise<void> {
  const requestKey = requestKeyOf(admin, { collectorId, ...handIn });
  if (await findRow(tx.db, 'holdingEntries', { requestKey })) return;
  const { cashPaise, chequePaise, handedOn, note } = handIn;
  const held = (await listHoldings(tx.db, { collectorId }))[0] ?? notFound();
  await requireOpenDay(tx.db, 'handedOn', handedOn);
  if (totalOf(handIn) === 0) throw invalid([{ field: 'cashPaise', code: 'nothingHandedIn' }]);

  const [heldThen] = await listHoldings(tx.db, { collectorId, until: handedOn });
  const errors = (['cashPaise', 'chequePaise'] as const).flatMap((field): FieldError[] => {
    const [now, then] = [Math.max(0, held[field]), Math.max(0, heldThen?.[field] ?? 0)];
    if (handIn[field] > now) return [{ field, code: 'moreThanHeld', values: { amount: formatRupees(now) } }];
    if (handIn[field] > then)
      return [{ field, code: 'moreThanHeldThen', values: { amount: formatRupees(then) } }];
    return [];
  });
  if (errors.length > 0) throw invalid(errors);

  const amounts = { cashPaise: -cashPaise, chequePaise: -chequePaise };
  await addHoldingEntry(tx, admin, held, {
    ...amounts,
    kind: 'handedIn',
    bookedOn: handedOn,
    note: note || null,
    requestKey,
  });
  await logHolding(tx, admin, 'handedIn', held, {
    cash: formatRupees(cashPaise),
    cheques: formatRupees(chequePaise),
  });
}

/** The entry takes the mistaken one's day, so that the right one can too. In a closed year it is dated today. */
export async function undoHandIn(tx: Transaction, admin: Actor, id: number, reason: string): Promise<void> {
  const wrong = (await findRow(tx.db, 'holdingEntries', { id, kind: 'handedIn' })) ?? notFound();
  if (await findRow(tx.db, 'holdingEntries', { undoesId: id })) return;
  const bookedOn = (await isYearClosed(tx.db, wrong.bookedOn)) ? await readToday(tx.db) : wrong.bookedOn;
  await requireOpenDay(tx.db, 'reason', bookedOn);
  const collector = { id: wrong.collectorId, name: wrong.collectorName };
  const amounts = { cashPaise: -wrong.cashPaise, chequePaise: -wrong.chequePaise };
  await addHoldingEntry(tx, admin, collector, {
    ...amounts,
    kind: 'handInUndone',
    bookedOn,
    note: reason,
    undoesId: id,
  });
  await logHolding(tx, admin, 'undone', collector, { amount: formatRupees(totalOf(amounts)), reason });
}
