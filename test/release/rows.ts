import { expect } from 'vitest';
import { rowsOf } from '../support/storage.ts';
import { released } from './fixtures.ts';

/** Columns that are worked out from others, and that a migration may work out afresh. */
const DERIVED = ['searchKey', 'gotraKey', 'mothersGotraKey', 'placeKeys', 'placeBits', 'wantPlaceKeys'];

export const without = (names, json) =>
  JSON.parse(json, (name, value) => (names.includes(name) ? undefined : value));

/** An account's one role has become a list. */
const withRoles = ({ role, ...row }) =>
  role ? { ...row, roles: { admin: 'admin', treasurer: 'treasurer', member: '' }[role] } : row;

/** A payment's profile has become its subject. */
const withSubject = ({ profileId, ...row }) => ({ ...row, purpose: 'fee', subjectId: profileId });

export async function expectEveryRow(db, leftOut) {
  const now = await rowsOf(db);
  for (const [table, rows] of Object.entries(released.rows)) {
    if (leftOut.includes(table)) continue;
    const reshaped = table === 'payments' ? withSubject : withRoles;
    const kept = rows.map((row) => expect.objectContaining(reshaped(without(DERIVED, row))));
    expect(now[table].map(JSON.parse), table).toEqual(expect.arrayContaining(kept));
    expect(now[table], table).toHaveLength(rows.length);
  }
}
