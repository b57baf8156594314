import { fold } from '../../../shared/platform/text.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { digestOf } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { holdersOf } from '../accounts/roles.ts';
import type { PaymentAct } from '../payments/handlers.ts';
import type { Payment } from '../payments/tables.ts';
import { addHoldingEntry, type Collector, listHoldings } from './holdings.ts';
import type { HoldingEntry } from './tables.ts';

/** A payment has only a typed name. It is whoever records it, or the one collector of that name, or else just the name. */
async function collectorNamed(db: Db, admin: Actor, name: string | null): Promise<Collector> {
  if (!name || fold(name) === fold(admin.name)) return admin;
  const named = (await holdersOf(db, 'payments.collect')).filter(
    (holder) => fold(holder.name) === fold(name),
  );
  return (named.length === 1 && named[0]) || { id: digestOf(fold(name)).slice(0, 32), name };
}

/** A cheque whose banking was recorded has already left the holding. The oldest are taken to be banked first. */
async function stillHeldOfCheque(db: Db, { id, collectorId, chequePaise }: HoldingEntry): Promise<number> {
  const [holding] = await listHoldings(db, { collectorId });
  const later = await db
    .selectFrom('holdingEntries')
    .innerJoin('payments', 'payments.id', 'holdingEntries.paymentId')
    .select(({ fn }) => fn.sum<number | null>('chequePaise').as('paise'))
    .where('collectorId', '=', collectorId)
    .where('holdingEntries.id', '>', id)
    .where('kind', '=', 'taken')
    .where('payments.status', '!=', 'cancelled')
    .executeTakeFirstOrThrow();
  return Math.max(0, Math.min(chequePaise, (holding?.chequePaise ?? 0) - (later.paise ?? 0)));
}

/** A refund changes nothing here: the association pays it, and not the collector who took the money. */
export async function followPayment(
  tx: Transaction,
  payment: Payment,
  act: PaymentAct,
  admin: Actor,
): Promise<void> {
  const { id: paymentId, method, amountPaise, takenBy, receivedOn, cancelledOn } = payment;
  // What is booked from a statement is in the bank already.
  if (act === 'approved' && receivedOn && !payment.creditKey && (takenBy || method !== 'upi')) {
    await addHoldingEntry(tx, admin, await collectorNamed(tx.db, admin, takenBy), {
      kind: 'taken',
      paymentId,
      bookedOn: receivedOn,
      cashPaise: method === 'cash' ? amountPaise : 0,
      chequePaise: method === 'cheque' ? amountPaise : 0,
    });
  }
  if ((act !== 'cancelled' && act !== 'bounced') || !cancelledOn) return;
  const taken = await findRow(tx.db, 'holdingEntries', { paymentId, kind: 'taken' });
  if (!taken) return;
  // A cancellation counts in full even after banking, so that recording the same money again comes out even.
  const chequePaise = act === 'bounced' ? await stillHeldOfCheque(tx.db, taken) : taken.chequePaise;
  await addHoldingEntry(
    tx,
    admin,
    { id: taken.collectorId, name: taken.collectorName },
    {
      kind: act,
      paymentId,
      bookedOn: cancelledOn,
      cashPaise: -taken.cashPaise,
      chequePaise: -chequePaise,
    },
  );
}
