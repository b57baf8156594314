import type { Kinship } from '../../../shared/core/people/relations.ts';
import { findRow, listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Household, Person } from './tables.ts';

// Whole rows, for commands. What a viewer is shown comes from policy.ts.

export async function readPerson(db: Db, id: string): Promise<Person> {
  return (await findRow(db, 'people', { id })) ?? notFound();
}

/** Every account has one. */
export async function readPersonOfAccount(db: Db, accountId: string): Promise<Person> {
  return (await findRow(db, 'people', { accountId })) ?? notFound();
}

export async function readHousehold(db: Db, id: string): Promise<Household> {
  return (await findRow(db, 'households', { id })) ?? notFound();
}

/** An account that the roll made is no log-in until its invitation is used. */
export async function hasJoined(db: Db, { accountId }: Pick<Person, 'accountId'>): Promise<boolean> {
  const account = accountId ? await findRow(db, 'accounts', { id: accountId }) : undefined;
  return account?.unjoinedSince === null;
}

/** Every link that has one of these people at either end. */
export function kinshipsOf(db: Db, ids: string[]): Promise<Kinship[]> {
  if (ids.length === 0) return Promise.resolve([]);
  return db
    .selectFrom('kinships')
    .selectAll()
    .where((eb) => eb.or([eb('personId', 'in', ids), eb('relativeId', 'in', ids)]))
    .execute();
}

export async function linkedIds(db: Db, personId: string, kind: Kinship['kind']): Promise<string[]> {
  return (await listRows(db, 'kinships', { personId, kind })).map(({ relativeId }) => relativeId);
}

/** The person and their ancestors. A set's loop also visits what is added to it. */
export async function lineageOf(db: Db, id: string): Promise<Set<string>> {
  const lineage = new Set([id]);
  for (const one of lineage) for (const parentId of await linkedIds(db, one, 'parent')) lineage.add(parentId);
  return lineage;
}
