import { expect } from 'vitest';
import { rowsOf } from '../support/storage.ts';
import { corrections } from './corrections.ts';
import { released } from './fixtures.ts';

/** Columns that are worked out from others, and that a migration may work out afresh. */
const DERIVED = ['searchKey', 'gotraKey', 'mothersGotraKey', 'placeKeys', 'placeBits', 'wantPlaceKeys'];

export const without = (names, json) =>
  JSON.parse(json, (name, value) => (names.includes(name) ? undefined : value));

/** Each table has the release's rows and no others, in the columns that the release had. */
export async function expectEveryRow(db, leftOut, release = released) {
  const now = await rowsOf(db);
  const reshaped = corrections[release.commit]?.row ?? ((_table, row) => row);
  for (const [table, stored] of Object.entries(release.rows)) {
    if (leftOut.includes(table)) continue;
    const kept = stored.map((row) => reshaped(table, without(DERIVED, row)));
    const columns = Object.keys(kept[0] ?? {});
    const sorted = (rows) => rows.map((row) => JSON.stringify(row, columns)).sort();
    expect(sorted(now[table].map((row) => JSON.parse(row))), table).toEqual(sorted(kept));
  }
}
