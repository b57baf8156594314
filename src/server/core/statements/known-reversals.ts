import { batchesOf } from '../../platform/batches.ts';
import type { Db } from '../../platform/db/tables.ts';
import { digestOf } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';

const BATCH = 2000;

/** Only a digest is kept, since the transfer may be nobody's fee. */
function keyOf(reference: string): string {
  return digestOf(`reversal ${reference}`).slice(0, 32);
}

/** By reference, the day of the latest reversal that any statement has shown. */
export async function knownReversals(db: Db, references: string[]): Promise<Map<string, string>> {
  const byKey = new Map(references.map((reference) => [keyOf(reference), reference]));
  const days = new Map<string, string>();
  for (const keys of batchesOf([...byKey.keys()], BATCH)) {
    const known = await db
      .selectFrom('bankReversals')
      .selectAll()
      .where('referenceKey', 'in', keys)
      .execute();
    for (const { referenceKey, date } of known) days.set(byKey.get(referenceKey) ?? '', date);
  }
  return days;
}

/** So that an older statement, which shows only the credit, cannot prove it afterwards. */
export async function rememberReversals(tx: Transaction, days: Map<string, string>): Promise<void> {
  const rows = [...days].map(([reference, date]) => ({ referenceKey: keyOf(reference), date }));
  for (const batch of batchesOf(rows, BATCH)) {
    await tx.db
      .insertInto('bankReversals')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .column('referenceKey')
          .doUpdateSet((eb) => ({ date: eb.ref('excluded.date') }))
          .whereRef('excluded.date', '>', 'bankReversals.date'),
      )
      .execute();
  }
}
