import { findRow } from '../../platform/db/rows.ts';
import type { CommitteeMessage, Transaction } from '../../platform/transaction.ts';
import { isOnCommittee } from './roles.ts';
import type { Account } from './tables.ts';

/**
 * Tells those who manage members of an act that could give someone a way into this account. If it once held
 * a role, that may have been taken away for this purpose, so every role hears of it.
 */
export async function notifyAdminsAbout(
  tx: Transaction,
  account: Account,
  about: Pick<CommitteeMessage, 'code' | 'values' | 'actorId'>,
): Promise<void> {
  const message = { ...about, aboutAccountId: account.id, path: '/admin/view/logs' };
  const demotion = await findRow(tx.db, 'logEntries', { accountId: account.id, code: 'admin.removed' });
  await (demotion && !isOnCommittee(account) ? tx.warnEveryRole(message) : tx.notifyRestOfCommittee(message));
}
