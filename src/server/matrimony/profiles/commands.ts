import type { Account, Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { type Audience, audienceOf, mayEdit } from './policy.ts';
import { readProfile, type StoredProfile } from './queries.ts';

/** An empty profile: one to be filled in, or the marker that stands where one was erased. */
export async function createProfile(
  tx: Transaction,
  accountId: string,
  review: 'draft' | 'deleted',
  id: string = newId(),
): Promise<string> {
  await tx.db
    .insertInto('profiles')
    .values({ id, accountId, review, availability: 'open', createdAt: tx.now })
    .execute();
  return id;
}

export async function readEditableProfile(
  db: Db,
  editor: Account,
  id: string,
): Promise<{ profile: StoredProfile; audience: Audience }> {
  const profile = await readProfile(db, id);
  const audience = await audienceOf(db, editor, profile);
  if (!mayEdit(audience)) throw new Problem(403, 'notAdmin');
  return { profile, audience };
}
