import { wholeDate } from '../../../shared/core/people/person.ts';
import { deleteRows, findRow, listRows, updateRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { updateAccount } from '../accounts/commands.ts';
import { identityColumns } from '../accounts/create-account.ts';
import { mergeAccounts } from '../accounts/erase-account.ts';
import { endInvitations } from '../accounts/invitation-mail.ts';
import { readAccount } from '../accounts/queries.ts';
import { settleHousehold, updatePerson } from './commands.ts';
import { addKinships } from './kinships.ts';
import { whyNotMerge, whyNotOnePerson } from './merge-rules.ts';
import { mergedPerson } from './merged-person.ts';
import { hasJoined, kinshipsOf, readPersonOfAccount } from './queries.ts';
import type { Person } from './tables.ts';

/** This feature's own `mergePerson`. Where both are linked to someone, the link of `to` stands. */
export async function moveLinks(tx: Transaction, from: Person, to: Person): Promise<void> {
  const moved = (id: string): string => (id === from.id ? to.id : id);
  const linked = (await kinshipsOf(tx.db, [to.id])).flatMap((link) => [link.personId, link.relativeId]);
  const links = (await kinshipsOf(tx.db, [from.id]))
    .filter(({ personId, relativeId }) => !linked.includes(personId === from.id ? relativeId : personId))
    .map((link) => ({ ...link, personId: moved(link.personId), relativeId: moved(link.relativeId) }));
  await addKinships(tx, links);
  for (const { fieldId } of await listRows(tx.db, 'fieldValues', { personId: to.id }))
    await deleteRows(tx.db, 'fieldValues', { personId: from.id, fieldId });
  await updateRows(tx.db, 'fieldValues', { personId: from.id }, { personId: to.id });
  for (const column of ['statedToId', 'guardianId', 'vouchedById']) {
    await updateRows(tx.db, 'people', { [column]: from.id }, { [column]: to.id });
    await updateRows(tx.db, 'people', { id: to.id, [column]: to.id }, { [column]: null });
  }
  await updateRows(tx.db, 'households', { headId: from.id }, { headId: to.id });
}

async function mergeEntries(tx: Transaction, from: Person, to: Person, merged: Person): Promise<void> {
  await updatePerson(tx, from.id, { accountId: null });
  await updatePerson(tx, to.id, merged);
  for (const feature of tx.features) await feature.mergePerson?.(tx, from, to);
  await deleteRows(tx.db, 'people', { id: from.id });
  for (const { householdId } of [from, to]) await settleHousehold(tx, householdId);
  tx.markStale('register');
}

/** Two accounts of one person become one, and so do their entries, unless `mergePeople` has seen to those. */
export async function mergePeopleOfAccounts(tx: Transaction, fromId: string, toId: string): Promise<void> {
  const from = await findRow(tx.db, 'people', { accountId: fromId });
  if (!from) return;
  const to = await readPersonOfAccount(tx.db, toId);
  const reason = await whyNotOnePerson(tx.db, from, to);
  if (reason) throw new Problem(409, reason);
  await mergeEntries(tx, from, to, mergedPerson(from, to, to));
}

/** What `mergePeople` would leave. */
export async function planMerge(db: Db, from: Person, to: Person): Promise<Person> {
  const logIn = (await hasJoined(db, to)) ? to : (await hasJoined(db, from)) ? from : undefined;
  return mergedPerson(from, to, logIn);
}

/** An account that waits for its owner follows the entry. An invitation that went to another phone or address ends. */
async function updateAccountOf(tx: Transaction, accountId: string, merged: Person): Promise<void> {
  const account = await readAccount(tx.db, accountId);
  const { name, email, joinedOn } = merged;
  const phone = merged.phone ?? '';
  await updateAccount(tx, accountId, {
    joinedOn: wholeDate(joinedOn),
    ...(account.unjoinedSince && {
      ...identityColumns({ ...account, name, phone, email }),
      email: null,
      rollEmail: email,
    }),
  });
  const wentElsewhere = (account.phone || phone) !== phone || (account.rollEmail ?? email) !== email;
  if (account.unjoinedSince && wentElsewhere) await endInvitations(tx, accountId);
  tx.markStale('accounts', accountId);
}

/** For two entries of one person. The caller logs it. Where both have an account, the one in use stays. */
export async function mergePeople(tx: Transaction, from: Person, to: Person): Promise<Person> {
  const reason = await whyNotMerge(tx.db, from, to);
  if (reason) throw new Problem(409, reason);
  const merged = await planMerge(tx.db, from, to);
  await mergeEntries(tx, from, to, merged);
  if (!merged.accountId) return merged;
  const unusedId = [from.accountId, to.accountId].find((id) => id && id !== merged.accountId);
  if (unusedId)
    await mergeAccounts(tx, await readAccount(tx.db, unusedId), await readAccount(tx.db, merged.accountId));
  await updateAccountOf(tx, merged.accountId, merged);
  return merged;
}
