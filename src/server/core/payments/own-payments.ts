import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/db/tables.ts';
import type { Payment } from './tables.ts';

/** Those that an account made, and those booked to its person before there was an account. */
export function paymentsOfAccount(
  db: Db,
  accountId: string,
): SelectQueryBuilder<Tables, 'payments', Payment> {
  const person = db.selectFrom('people').select('id').where('accountId', '=', accountId);
  return db
    .selectFrom('payments')
    .selectAll()
    .where((eb) =>
      eb.or([
        eb('accountId', '=', accountId),
        eb.and([eb('accountId', 'is', null), eb('personId', '=', person)]),
      ]),
    );
}

export async function isOwnPayment(db: Db, account: { id: string }, { id }: Payment): Promise<boolean> {
  return !!(await paymentsOfAccount(db, account.id).where('id', '=', id).executeTakeFirst());
}
