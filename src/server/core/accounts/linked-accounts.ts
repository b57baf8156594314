import type { Account } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';

/** Gives both accounts, and all that are linked to either, the `familyId` of the first. */
export async function linkAccounts(tx: Transaction, first: Account, second: Account): Promise<void> {
  const familyId = first.familyId ?? first.id;
  await tx.db.updateTable('accounts').set({ familyId }).where('id', 'in', [first.id, second.id]).execute();
  if (!second.familyId) return;
  for (const table of ['accounts', 'sealedRecords'] as const)
    await tx.db.updateTable(table).set({ familyId }).where('familyId', '=', second.familyId).execute();
}
