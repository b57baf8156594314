import { isChildOn, wholeDate } from '../../../shared/core/people/person.ts';
import type { Invitation } from '../../../shared/core/roll/contract.ts';
import type { Config } from '../../config.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { insertAccounts } from '../accounts/commands.ts';
import { findAccountBy, readAccount } from '../accounts/queries.ts';
import type { Account } from '../accounts/tables.ts';
import { readToday } from '../association/queries.ts';
import { markHouseholdStale, updatePerson } from '../people/commands.ts';
import { hasJoined } from '../people/queries.ts';
import type { Person } from '../people/tables.ts';
import { type FormerMember, formerValues, readFormerMembers } from './former-members.ts';
import { freeUsername, invite } from './invitations.ts';
import { newEntry } from './members.ts';

interface Options {
  /** Lets a former member in again. Only the committee may. */
  admit?: boolean | undefined;
}

export async function requireInvitable(tx: Transaction, person: Person): Promise<void> {
  const { name } = person;
  if (person.deathRecordedAt) throw new Problem(409, 'inviteeDied', { name });
  if (await hasJoined(tx.db, person)) throw new Problem(409, 'alreadyJoined', { name });
  if (!person.confirmedAt) throw new Problem(409, 'inviteeUnconfirmed', { name });
  if (isChildOn(await readToday(tx.db), person)) throw new Problem(409, 'inviteeIsChild', { name });
}

/** Someone who has an account again was admitted then. */
export async function formerMemberBehind(db: Db, person: Person): Promise<FormerMember | undefined> {
  if (person.accountId) return undefined;
  return (await readFormerMembers(db)).find({ ...person, phones: person.phone ? [person.phone] : [] });
}

/** The account that waits for this person. It is made if they have none. */
export async function unjoinedAccountOf(
  tx: Transaction,
  actor: Actor,
  person: Person,
  { admit }: Options = {},
): Promise<Account> {
  await requireInvitable(tx, person);
  if (person.accountId) return readAccount(tx.db, person.accountId);

  const { name, phone, email, joinedOn } = person;
  const former = await formerMemberBehind(tx.db, person);
  if (former && !admit) throw new Problem(409, 'formerMember', formerValues(former));
  // A family may share an address, and only one account can log in with it.
  const isEmailTaken =
    email &&
    ((await findAccountBy(tx.db, 'email', email)) ??
      (await findRow(tx.db, 'accounts', { rollEmail: email })));
  const details = {
    name,
    phone: phone ?? '',
    email: isEmailTaken ? null : email,
    joined: wholeDate(joinedOn),
  };
  const entry = newEntry(details, await freeUsername(tx.db, name), tx.now, null);
  await insertAccounts(tx, [entry]);
  await updatePerson(tx, person.id, { accountId: entry.id });
  if (former) await tx.log(actor, 'roll.admitted', entry);
  tx.markStale('accounts');
  await markHouseholdStale(tx, person.householdId);
  return readAccount(tx.db, entry.id);
}

/** The caller has checked that the actor may. It is logged, and ends the person's earlier invitations. */
export async function invitePerson(
  tx: Transaction,
  config: Config,
  actor: Actor,
  person: Person,
  options: Options = {},
): Promise<Invitation> {
  return invite(tx, config, actor, (await unjoinedAccountOf(tx, actor, person, options)).id);
}
