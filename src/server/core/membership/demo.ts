import { approvalPath } from '../../../shared/core/accounts/approval-links.ts';
import { type Demo, type DemoLogIn, inventPhone } from '../../platform/demo.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import type { NewAccount } from '../accounts/create-account.ts';
import type { Account } from '../accounts/tables.ts';
import { approveMember, register } from './commands.ts';
import { listUsers } from './queries.ts';

/** From the range that is reserved for documentation. */
export const DEMO_IP = '192.0.2.1';

export function demoAccount({ username, name, serial }: DemoLogIn): NewAccount {
  const email = `${username}@example.org`;
  return { name, username, email, phone: inventPhone(serial), passwordHash: null, ip: DEMO_IP };
}

/** Registers and approves them with the product's own commands, so that the log and notices are true. */
export async function addDemoMember(tx: Transaction, admin: Actor, logIn: DemoLogIn): Promise<Account> {
  const account = await register(tx, demoAccount(logIn));
  await approveMember(tx, admin, account.id);
  return account;
}

const incoming = {
  username: 'incoming',
  name: 'Manoj Trivedi',
  serial: 1,
  description: 'registered, and waiting for approval',
};
const member = { username: 'member', name: 'Rekha Shah', serial: 2, description: 'a member with no profile' };

export const demo: Demo = {
  name: 'members',
  logIns: [incoming, member],
  async fill(tx, { admin }) {
    await register(tx, demoAccount(incoming));
    await addDemoMember(tx, admin, member);
  },
  async approvalPath(db) {
    const [user] = (await listUsers({ db, features: [] }, [], { status: 'incoming' })).rows;
    return user && approvalPath('approve-user', user.id, user);
  },
};
