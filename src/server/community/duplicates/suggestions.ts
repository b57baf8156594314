import type { SelectQueryBuilder } from 'kysely';
import { type Entry, type Suggestion, signs } from '../../../shared/community/duplicates/contract.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { findAssociation, readToday } from '../../core/association/queries.ts';
import { peopleSeenBy } from '../../core/people/policy.ts';
import { presentPeople } from '../../core/people/presenters.ts';
import { batchesOf } from '../../platform/batches.ts';
import { pageOf } from '../../platform/db/paging.ts';
import { deleteRows } from '../../platform/db/rows.ts';
import { inSlices } from '../../platform/db/slices.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { findLookalikes } from './search.ts';
import type { Lookalike } from './tables.ts';

const PAIRS_PER_WRITE = 200;

const keyOf = ({ personId, otherId }: Lookalike): string => `${personId} ${otherId}`;

export function suggested(db: Db): SelectQueryBuilder<Tables, 'lookalikes', Lookalike> {
  return db.selectFrom('lookalikes').selectAll().where('isDismissed', '=', 0);
}

/** Passes over a pair of whom one has gone since the search read them. A dismissal stands. */
export async function addSuggestions(tx: Transaction, pairs: Lookalike[]): Promise<void> {
  const ids = ['', ...pairs.flatMap(({ personId, otherId }) => [personId, otherId])];
  const people = await tx.db.selectFrom('people').select('id').where('id', 'in', ids).execute();
  const present = new Set(people.map(({ id }) => id));
  const rows = pairs.filter(({ personId, otherId }) => present.has(personId) && present.has(otherId));
  if (rows.length === 0) return;
  await tx.db
    .insertInto('lookalikes')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['personId', 'otherId']).doUpdateSet((eb) => ({ signs: eb.ref('excluded.signs') })),
    )
    .execute();
}

async function removeSuggestions(tx: Transaction, pairs: Lookalike[]): Promise<void> {
  for (const pair of pairs) await deleteRows(tx.db, 'lookalikes', pair);
}

/** Suggestions are stored, so that the list and the overview never wait for a search. Only what changed is written. */
export async function refreshSuggestions({ db, write }: Services): Promise<void> {
  if (!(await findAssociation(db))) return;
  const found = await findLookalikes(db);
  const stored = await db.selectFrom('lookalikes').selectAll().execute();
  const storedSigns = new Map(stored.map((pair) => [keyOf(pair), pair.signs]));
  const foundKeys = new Set(found.map(keyOf));
  const added = found.filter((pair) => storedSigns.get(keyOf(pair)) !== pair.signs);
  const gone = stored.filter((pair) => !pair.isDismissed && !foundKeys.has(keyOf(pair)));
  for (const [change, pairs] of [
    [addSuggestions, added],
    [removeSuggestions, gone],
  ] as const) {
    const batches = batchesOf(pairs, PAIRS_PER_WRITE);
    await inSlices(async () => {
      const batch = batches.pop();
      if (!batch) return false;
      await write(async (tx) => {
        await change(tx, batch);
        if (batches.length === 0) tx.markStale('register');
      });
      return true;
    });
  }
}

export async function readEntries(db: Db, ids: string[]): Promise<Map<string, Entry>> {
  const today = await readToday(db);
  const people = await peopleSeenBy(db, { as: 'committee' }, today)
    .selectAll()
    .where('id', 'in', ['', ...ids])
    .execute();
  const views = await presentPeople(db, people, today);
  return new Map(views.map((view) => [view.id, view]));
}

export async function listSuggestions(db: Db, wanted: number | undefined): Promise<TablePage<Suggestion>> {
  const page = await pageOf(
    suggested(db),
    [
      ['personId', 'asc'],
      ['otherId', 'asc'],
    ],
    wanted,
  );
  const entries = await readEntries(
    db,
    page.rows.flatMap(({ personId, otherId }) => [personId, otherId]),
  );
  const rows = page.rows.flatMap((pair) => {
    const [one, other] = [entries.get(pair.personId), entries.get(pair.otherId)];
    const shared = signs.filter((sign) => pair.signs.split(' ').includes(sign));
    return one && other ? { one, other, signs: shared } : [];
  });
  return { ...page, rows };
}
