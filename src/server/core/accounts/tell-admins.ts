import type { Account } from '../../platform/db/tables.ts';
import type { Message } from '../../platform/mail/mail.ts';
import type { Transaction } from '../../platform/transaction.ts';

/**
 * Tells the other admins of an act that could give someone a way into this account. A former admin's account
 * may have been demoted for that purpose, so every admin hears of it.
 */
export async function notifyAdminsAbout(
  tx: Transaction,
  account: Account,
  about: Pick<Message, 'code' | 'values' | 'actorId'>,
): Promise<void> {
  const message = { ...about, aboutAccountId: account.id, path: '/admin/view/logs' };
  const demotion = await tx.db
    .selectFrom('logEntries')
    .select('id')
    .where('accountId', '=', account.id)
    .where('code', '=', 'admin.removed')
    .executeTakeFirst();
  await (demotion && account.role === 'member'
    ? tx.notifyEveryAdmin(message)
    : tx.notifyOtherAdmins(message));
}
