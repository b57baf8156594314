import { parsePhone } from '../../../shared/platform/phone.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { invitationMail } from './invitation-mail.ts';
import { createLink } from './one-time-links.ts';
import { closeResetRequest, openResetRequest } from './reset-requests.ts';
import type { Account } from './tables.ts';

/** Families share phones. Those who have joined come before entries on the roll. */
async function accountsReachedAt(db: Db, contact: string): Promise<Account[]> {
  const accounts = await db
    .selectFrom('accounts')
    .selectAll()
    .where((eb) =>
      contact.includes('@') ? eb.or({ email: contact, rollEmail: contact }) : eb('phone', '=', contact),
    )
    .where('status', '!=', 'closed')
    .execute();
  const joined = accounts.filter(({ unjoinedSince }) => unjoinedSince === null);
  return joined.length > 0 ? joined : accounts;
}

async function mailLink(tx: Transaction, account: Account): Promise<void> {
  await closeResetRequest(tx, account.id);
  if (account.unjoinedSince)
    return tx.queueMail({ ...(await invitationMail(tx, account, { onlyByMail: true })), priority: 'urgent' });
  const path = await createLink(tx, 'reset', account.id, { mailedTo: account.email });
  await tx.queueMail({ to: account, code: 'passwordReset', path });
}

/** The answer is the same whether or not the address or number has an account. */
export async function askForReset(
  { config, throttle, write }: Services,
  emailOrPhone: string,
): Promise<void> {
  const contact = parsePhone(emailOrPhone) ?? emailOrPhone;
  await throttle.spend('linkMailByAccount', `reset ${contact}`);
  await write(async (tx) => {
    for (const account of await accountsReachedAt(tx.db, contact)) {
      const canBeMailed = config.smtpUrl && (account.email ?? account.rollEmail);
      await (canBeMailed ? mailLink(tx, account) : openResetRequest(tx, account));
    }
  });
}
