import { findRow, listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import type { Account } from '../accounts/tables.ts';
import {
  erasePerson,
  insertPeople,
  markHouseholdStale,
  type NewPerson,
  noConsents,
  updatePerson,
} from './commands.ts';
import { readPersonOfAccount } from './queries.ts';
import type { Person } from './tables.ts';

// An account's name, phone and e-mail are its person's too.

type AccountDetails = Pick<Account, 'id' | 'name' | 'phone' | 'status'> &
  Partial<Record<'email' | 'rollEmail' | 'joinedOn', string | null | undefined>>;

function detailsOf(account: AccountDetails): Pick<Person, 'name' | 'phone' | 'email'> {
  return {
    name: account.name,
    phone: account.phone || null,
    email: account.email ?? account.rollEmail ?? null,
  };
}

export function addPeopleFor(tx: Transaction, accounts: AccountDetails[]): Promise<void> {
  const people = accounts.map(
    (account): NewPerson => ({
      ...detailsOf(account),
      accountId: account.id,
      joinedOn: account.joinedOn ?? null,
      confirmedAt: account.status === 'member' ? tx.now : null,
    }),
  );
  tx.markStale('register');
  return insertPeople(tx, people);
}

export async function followAccount(tx: Transaction, account: Account): Promise<void> {
  const person = await findRow(tx.db, 'people', { accountId: account.id });
  if (!person) return;
  await updatePerson(tx, person.id, {
    ...detailsOf(account),
    joinedOn: person.joinedOn ?? account.joinedOn,
    confirmedAt: person.confirmedAt ?? (account.status === 'member' ? tx.now : null),
  });
  await markHouseholdStale(tx, person.householdId);
}

/** Whether they have a membership, or share a household. Anyone else is in the register only because of their account. */
export async function outlastsAccount(db: Db, person: Person): Promise<boolean> {
  const { memberNumber, memberClass, paidUpTo, deathRecordedAt } = person;
  if (memberNumber ?? memberClass ?? paidUpTo ?? deathRecordedAt) return true;
  const household = await listRows(db, 'people', { householdId: person.householdId });
  return household.some(({ id, confirmedAt }) => id !== person.id && confirmedAt);
}

/** An entry that stays loses its contacts and every consent. */
export async function leaveAccount(tx: Transaction, actor: Actor, account: Account): Promise<void> {
  const person = await readPersonOfAccount(tx.db, account.id);
  if (!(await outlastsAccount(tx.db, person))) return erasePerson(tx, actor, person);
  for (const feature of tx.features) await feature.onAccountLeaving?.(tx, person);
  await updatePerson(tx, person.id, {
    ...noConsents,
    consentAt: null,
    vouchedById: null,
    accountId: null,
    phone: null,
    email: null,
    leftAt: tx.now,
  });
  await markHouseholdStale(tx, person.householdId);
}
