import { wholeDate } from '../../../shared/core/people/person.ts';
import { batchesOf } from '../../platform/batches.ts';
import { insertRow } from '../../platform/db/rows.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { insertAccounts, updateAccount } from '../accounts/commands.ts';
import { endInvitations } from '../accounts/invitation-mail.ts';
import { personOf } from './match-members.ts';
import { type Entry, entryColumns, type Member, newEntry } from './members.ts';
import type { PlannedRow } from './plan.ts';
import { usernameMaker } from './usernames.ts';

const BATCH = 500;

/** Gives the id of each new account. */
export async function addAccounts(
  tx: Transaction,
  admin: Actor | null,
  rows: PlannedRow[],
  importId: string,
): Promise<Map<PlannedRow, string>> {
  const accounts = await tx.db.selectFrom('accounts').select('username').execute();
  const usernameFor = usernameMaker(
    accounts.map(({ username }) => username),
    rows.flatMap(({ username }) => username ?? []),
  );
  const entries = new Map(
    rows
      .filter(({ getsAccount }) => getsAccount)
      .map((row) => {
        const name = row.newDetails.name ?? row.member?.name ?? row.name;
        const entry = { ...personOf({ ...row, name }), joined: wholeDate(row.joined) };
        return [row, newEntry(entry, usernameFor(entry.name, row.username), tx.now, importId)];
      }),
  );
  for (const batch of batchesOf([...entries.values()], BATCH)) await insertAccounts(tx, batch);
  for (const row of rows.filter(({ isAdmitted }) => isAdmitted))
    await tx.log(admin, 'roll.admitted', entries.get(row) ?? null, { name: row.name ?? '' });
  return new Map([...entries].map(([row, { id }]) => [row, id]));
}

export async function saveEntry(tx: Transaction, member: Member, entry: Entry): Promise<void> {
  const columns = member.hasJoined ? { joinedOn: entry.joined } : entryColumns(entry, member.username);
  await updateAccount(tx, member.id, columns);
  // An invitation may have gone to the wrong phone or address.
  const lostContact = (['phone', 'email'] as const).some(
    (field) => member[field] && member[field] !== entry[field],
  );
  if (lostContact) await endInvitations(tx, member.id);
}

export function entryOf({ name, email, phone, joined }: Entry): Entry {
  return { name, email, phone, joined };
}

export async function changeAccount(
  tx: Transaction,
  row: PlannedRow,
  member: Member,
  importId: string,
): Promise<void> {
  if (!member.username || row.changes.length === 0) return;
  const after = {
    ...entryOf(member),
    ...Object.fromEntries(row.changes.map(({ field }) => [field, row[field]])),
  };
  after.joined = wholeDate(after.joined) ?? member.joined;
  await saveEntry(tx, member, after);
  const record = { before: JSON.stringify(entryOf(member)), after: JSON.stringify(after) };
  await insertRow(tx.db, 'importChanges', { importId, accountId: member.id, ...record });
}
