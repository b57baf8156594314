import type { Insertable } from 'kysely';
import type { Holding } from '../../../shared/core/collecting/contract.ts';
import { insertRow } from '../../platform/db/rows.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';

export type Collector = Pick<Holding, 'id' | 'name'>;

/** Undefined for a treasurer, who sees every collector. */
export function onlyCollectorFor({ id, permissions }: Caller): string | undefined {
  return permissions.includes('payments.manage') ? undefined : id;
}

export function totalOf({ cashPaise, chequePaise }: Pick<Holding, 'cashPaise' | 'chequePaise'>): number {
  return cashPaise + chequePaise;
}

/** The largest first, each under the name of their last entry. `until` is the last day that counts. */
export async function listHoldings(
  db: Db,
  { collectorId, until }: { collectorId?: string | undefined; until?: string } = {},
): Promise<Holding[]> {
  let sums = db
    .selectFrom('holdingEntries')
    .select(({ fn }) => [
      fn.max('id').as('lastId'),
      fn.sum<number>('cashPaise').as('cashPaise'),
      fn.sum<number>('chequePaise').as('chequePaise'),
    ])
    .groupBy('collectorId');
  if (collectorId) sums = sums.where('collectorId', '=', collectorId);
  if (until) sums = sums.where('bookedOn', '<=', until);
  const holdings = await db
    .selectFrom(sums.as('sums'))
    .innerJoin('holdingEntries as last', 'last.id', 'sums.lastId')
    .select(['last.collectorId as id', 'last.collectorName as name', 'sums.cashPaise', 'sums.chequePaise'])
    .orderBy('name')
    .execute();
  return holdings.sort((one, other) => totalOf(other) - totalOf(one));
}

/** One collector's excess does not make up for what another holds. */
export async function readHeldPaise(db: Db, caller: Caller): Promise<number> {
  const holdings = await listHoldings(db, { collectorId: onlyCollectorFor(caller) });
  return holdings.reduce((sum, holding) => sum + Math.max(0, totalOf(holding)), 0);
}

type NewEntry = Omit<
  Insertable<Tables['holdingEntries']>,
  'collectorId' | 'collectorName' | 'madeBy' | 'createdAt'
>;

export async function addHoldingEntry(
  tx: Transaction,
  admin: Actor,
  { id: collectorId, name: collectorName }: Collector,
  entry: NewEntry,
): Promise<void> {
  const made = { madeBy: admin.name, createdAt: tx.now };
  await insertRow(tx.db, 'holdingEntries', { ...entry, ...made, collectorId, collectorName });
  tx.markStale('holdings');
}
