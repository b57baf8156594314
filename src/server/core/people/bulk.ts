import { batchesOf } from '../../platform/batches.ts';
import { raiseCounter, takeNext } from '../../platform/db/counters.ts';
import { deleteRows, findRow, updateRows } from '../../platform/db/rows.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { householdKeys } from './search-keys.ts';
import type { Household } from './tables.ts';

// How an import writes thousands of households at once, and takes them back.

const BATCH = 1000;

type NewHousehold = Omit<Partial<Household>, 'number'> & { id: string; number: string | undefined };

/** One without a number gets the next, counting on from the highest that the others bring. */
export async function insertHouseholds(tx: Transaction, households: NewHousehold[]): Promise<void> {
  const held = await tx.db.selectFrom('households').select('number').execute();
  const highest = [...held, ...households].reduce(
    (most, { number = '' }) => (/^\d{1,9}$/.test(number) ? Math.max(most, Number(number)) : most),
    0,
  );
  await raiseCounter(tx.db, 'household', highest);
  const unnumbered = households.filter(({ number }) => !number).length;
  let last = (await takeNext(tx.db, 'household', unnumbered)) - unnumbered;
  for (const batch of batchesOf(households, BATCH)) {
    const rows = batch.map((details) => {
      const household = { ...details, number: details.number ?? String(++last) };
      return { ...household, ...householdKeys(household), createdAt: tx.now };
    });
    await tx.db.insertInto('households').values(rows).execute();
  }
}

export function setHead(tx: Transaction, id: string, headId: string): Promise<void> {
  return updateRows(tx.db, 'households', { id }, { headId });
}

export async function setMemberClass(tx: Transaction, ids: string[], memberClass: string): Promise<void> {
  for (const batch of batchesOf(ids, BATCH))
    await tx.db.updateTable('people').set({ memberClass }).where('id', 'in', batch).execute();
  tx.markStale('register');
}

/** For entries that nobody has used. The caller settles their households. */
export async function deletePeople(tx: Transaction, ids: string[]): Promise<void> {
  for (const batch of batchesOf(ids, BATCH))
    await tx.db.deleteFrom('people').where('id', 'in', batch).execute();
}

/** For households that were made by mistake, whose numbers are then free. Gives those that were empty. */
export async function deleteEmptyHouseholds(tx: Transaction, ids: string[]): Promise<string[]> {
  const deleted: string[] = [];
  for (const batch of batchesOf(ids, BATCH)) {
    const rows = await tx.db
      .deleteFrom('households')
      .where('id', 'in', batch)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('people').select('people.id').whereRef('householdId', '=', 'households.id'))),
      )
      .returning('id')
      .execute();
    deleted.push(...rows.map(({ id }) => id));
  }
  return deleted;
}

export function setChoices(tx: Transaction, id: string, choices: string[]): Promise<void> {
  return updateRows(tx.db, 'registerFields', { id }, { choices: JSON.stringify(choices) });
}

export async function deleteUnusedField(tx: Transaction, id: string): Promise<void> {
  if (!(await findRow(tx.db, 'fieldValues', { fieldId: id })))
    await deleteRows(tx.db, 'registerFields', { id });
}
