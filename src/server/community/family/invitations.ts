import type { Invitation } from '../../../shared/core/roll/contract.ts';
import { permissions } from '../../../shared/platform/permissions.ts';
import type { Config } from '../../config.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { isOnCommittee } from '../../core/accounts/roles.ts';
import { readEditable } from '../../core/people/editing.ts';
import type { Person } from '../../core/people/tables.ts';
import { formerMemberBehind, invitePerson, requireInvitable } from '../../core/roll/invite-person.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { ask } from './requests.ts';

async function wasHandledByCommittee(
  tx: Transaction,
  accountId: string,
  householdId: string | null,
): Promise<boolean> {
  const family = (await listRows(tx.db, 'people', { householdId })).map((one) => one.accountId);
  const acts = await tx.db
    .selectFrom('logEntries')
    .select('actorId')
    .where('accountId', '=', accountId)
    .where('code', 'in', ['roll.invited', 'account.corrected'])
    .execute();
  return acts.some(({ actorId }) => actorId !== null && !family.includes(actorId));
}

/**
 * Whoever holds an invitation can take the account. So a relative may neither make one, nor change where it goes, for
 * an account that holds a role or anything else, for one that the committee has itself invited or corrected, or for
 * someone who once left. Every cause gets the same answer, so that none of them can be told from the others.
 */
export async function isInvitedByCommittee(tx: Transaction, person: Person): Promise<boolean> {
  const { accountId, householdId } = person;
  if (person.leftAt) return true;
  if (!accountId) return !!(await formerMemberBehind(tx.db, person));
  if (isOnCommittee(await readAccount(tx.db, accountId))) return true;
  for (const feature of tx.features)
    if (await feature.listsAccount?.(tx.db, accountId, permissions)) return true;
  return wasHandledByCommittee(tx, accountId, householdId);
}

export async function inviteRelative(
  tx: Transaction,
  config: Config,
  caller: Actor,
  id: string,
): Promise<Invitation | null> {
  const { person } = await readEditable(tx.db, caller.id, id);
  await requireInvitable(tx, person);
  if (!(await isInvitedByCommittee(tx, person))) return invitePerson(tx, config, caller, person);
  await ask(tx, caller, person, 'invitation');
  return null;
}
