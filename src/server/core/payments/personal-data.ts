import { FIRST_PURPOSE } from '../../../shared/core/payments/statuses.ts';
import type { Services } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { paymentsOfAccount } from './own-payments.ts';

export async function personalData({ db }: Services, account: Account): Promise<object> {
  const own = paymentsOfAccount(db, account.id);
  const payments = (await own.execute()).map(
    ({
      id,
      accountId,
      personId,
      searchKey,
      creditKey,
      creditDay,
      requestKey,
      originKey,
      receiptToken,
      ...payment
    }) => ({
      ...payment,
      // The first release gave the subject this name.
      ...(payment.purpose === FIRST_PURPOSE && { profileId: payment.subjectId }),
      // The credit of a claim that failed may be somebody else's.
      ...((payment.status === 'rejected' || payment.status === 'cancelled') && {
        credit: null,
        creditReference: null,
      }),
    }),
  );
  const ledgerEntries = await db
    .selectFrom('ledgerEntries')
    .selectAll()
    .where('paymentId', 'in', own.clearSelect().select('id'))
    .orderBy('id')
    .execute();
  return { payments, ledgerEntries };
}
