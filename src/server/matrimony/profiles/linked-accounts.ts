import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/db/tables.ts';

/** The account, and those that share a handover with it. */
export function familyAccounts(
  db: Db,
  accountId: string,
): SelectQueryBuilder<Tables, 'accounts', { id: string }> {
  const familyId = db.selectFrom('accounts').select('familyId').where('id', '=', accountId);
  return db
    .selectFrom('accounts')
    .select('id')
    .where((eb) => eb('id', '=', accountId).or('familyId', '=', familyId));
}

export function familyProfiles(
  db: Db,
  accountId: string,
): SelectQueryBuilder<Tables, 'profiles', { id: string }> {
  return db.selectFrom('profiles').select('id').where('accountId', 'in', familyAccounts(db, accountId));
}
