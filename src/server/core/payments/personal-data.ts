import { listRows } from '../../platform/db/rows.ts';
import type { Services } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';

export async function personalData({ db }: Services, account: Account): Promise<object> {
  const payments = await listRows(db, 'payments', { accountId: account.id });
  return {
    // The credit of a claim that failed may be somebody else's.
    payments: payments.map(({ id, accountId, searchKey, creditKey, requestKey, ...payment }) =>
      payment.status === 'rejected' || payment.status === 'cancelled'
        ? { ...payment, credit: null, creditReference: null }
        : payment,
    ),
  };
}
