import type { UserRow } from '../../../shared/core/membership/contract.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { mergeAccounts } from '../accounts/erase-account.ts';
import { readAccount } from '../accounts/queries.ts';
import type { Account } from '../accounts/tables.ts';
import { isLikelySame, spellingOf } from './names.ts';

type Registrant = Pick<Account, 'id' | 'name' | 'email' | 'phone'>;

/** Those on the roll who share a registration's phone or e-mail. One with the same name is likely to be them. */
export async function rollEntriesOf(
  db: Db,
  { name, email, phone }: Registrant,
): Promise<UserRow['rollEntries']> {
  const sharing = await db
    .selectFrom('accounts')
    .select(['id', 'name', 'phone', 'rollEmail as email', 'unjoinedSince'])
    .where((eb) => eb.or([eb('phone', '=', phone), eb('rollEmail', '=', email ?? '')]))
    .limit(20)
    .execute();
  const entries = sharing.filter(({ unjoinedSince }) => unjoinedSince !== null);
  const sameSpelling = entries.filter((entry) => spellingOf(entry.name) === spellingOf(name));
  const likely =
    sameSpelling.length > 0 ? sameSpelling : entries.filter((entry) => isLikelySame(entry.name, name));
  return entries.map(({ unjoinedSince: _, ...entry }) => ({
    ...entry,
    isLikely: likely.length === 1 && likely[0]?.id === entry.id,
  }));
}

/** The account that they made stays, and takes over what the roll entry held. Undefined takes the likely entry. */
export async function joinWithRollEntry(
  tx: Transaction,
  admin: Actor,
  account: Account,
  entryId: string | undefined,
): Promise<void> {
  const chosen = (await rollEntriesOf(tx.db, account)).find(({ id, isLikely }) =>
    entryId ? id === entryId : isLikely,
  );
  if (!chosen && entryId) throw new Problem(409, 'rollEntryGone');
  if (!chosen) return;
  const entry = await readAccount(tx.db, chosen.id);
  await mergeAccounts(tx, entry, account);
  await tx.log(admin, 'roll.merged', account, { entry: entry.name });
}
