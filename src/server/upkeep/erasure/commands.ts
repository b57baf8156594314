import type { RemovalReason } from '../../../shared/core/accounts/contract.ts';
import { eraseLoggedCorrections } from '../../core/accounts/correct-account.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { noteRemovedSessions } from '../../core/accounts/removed-sessions.ts';
import { isOnCommittee, protectCommittee } from '../../core/accounts/roles.ts';
import { sealRecord } from '../../core/accounts/sealed-records.ts';
import { keepAnotherAdmin } from '../../core/committee/commands.ts';
import type { Account } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';

// Deleting a row here deletes, by foreign key, all that belongs to it or mentions it.

function removalReason(actor: Actor, account: Account): RemovalReason {
  if (actor.id === account.id) return 'deleted';
  return account.status === 'incoming' ? 'refused' : 'removed';
}

/** By its owner, or removed by an admin. */
export async function deleteAccount(
  tx: Transaction,
  services: Services,
  actor: Actor,
  id: string,
): Promise<void> {
  const account = await readAccount(tx.db, id);
  await keepAnotherAdmin(tx, account);
  const kind = actor.id === id ? 'accountDeleted' : 'accountRemoved';

  for (const feature of tx.features) await feature.onAccountErasing?.(tx, actor, account);
  const agreements = await tx.db
    .selectFrom('agreements')
    .select(['version', 'agreedAt'])
    .where('accountId', '=', id)
    .execute();
  const { ip, createdAt } = account;
  const sealedRecordId = await sealRecord(tx, account, { kind, ip, createdAt }, { agreements });
  await noteRemovedSessions(tx, id, { sealedRecordId, reason: removalReason(actor, account) });
  await tx.db
    .updateTable('sealedRecords')
    .set({ familyId: account.familyId })
    .where('accountId', '=', id)
    .execute();
  await eraseLoggedCorrections(tx, id);
  await tx.db.deleteFrom('accounts').where('id', '=', id).execute();

  await tx.log(actor, kind === 'accountDeleted' ? 'account.deleted' : 'account.removed', account);
  await tx.mailErasedAccount({ to: account, code: kind, path: '/help' });
  if (isOnCommittee(account)) {
    await tx.warnEveryRole({
      ...(kind === 'accountRemoved' && { aboutAccountId: actor.id }),
      code: 'adminAccountDeleted',
      values: { name: account.name, admin: actor.name, kind },
      path: '/admin/manage/admin',
    });
  }
  tx.markStale('accounts', id);
  tx.markStale('mails');
  tx.afterCommit(services.database.scrub);
}

/** An admin's own account goes only under Settings, where the password is asked for. */
export async function removeAccount(
  tx: Transaction,
  services: Services,
  admin: Account,
  id: string,
): Promise<void> {
  if (id === admin.id) {
    await keepAnotherAdmin(tx, admin);
    throw new Problem(403, 'ownAccountUnderSettings');
  }
  protectCommittee(admin, await readAccount(tx.db, id));
  await deleteAccount(tx, services, admin, id);
}
