import { sql } from 'kysely';
import type { PastContact } from '../../../shared/matrimony/safety/contract.ts';
import type { Db } from '../../platform/db/tables.ts';

/** Each is cut by itself, or the many contacts that a family opens would push out its interests. */
const LATEST_OF_EACH = 40;

const ties = [
  { kind: 'interest', table: 'interests', own: 'toId', other: 'fromId', at: 'createdAt' },
  { kind: 'interest', table: 'interests', own: 'fromId', other: 'toId', at: 'createdAt' },
  { kind: 'theyOpened', table: 'contactViews', own: 'profileId', other: 'viewerId', at: 'openedAt' },
  { kind: 'youOpened', table: 'contactViews', own: 'viewerId', other: 'profileId', at: 'openedAt' },
] as const;

/** It reads neither blocks nor anyone's state, so it cannot tell why a profile is out of sight. */
export async function listPastContacts(db: Db, accountId: string): Promise<PastContact[]> {
  const dealings = new Map<number, PastContact>();
  for (const { kind, table, own, other, at } of ties) {
    const rows = await db
      .selectFrom(table)
      .innerJoin('profiles as own', 'own.id', own)
      .innerJoin('profiles as other', 'other.id', other)
      .select(['other.number', sql.ref<string>(`${table}.${at}`).as('at')])
      .where('own.accountId', '=', accountId)
      .orderBy('at', 'desc')
      .limit(LATEST_OF_EACH)
      .execute();
    for (const { number, at } of rows)
      if (number && !dealings.has(number)) dealings.set(number, { number, kind, at });
  }
  return [...dealings.values()].sort((one, other) => other.at.localeCompare(one.at));
}
