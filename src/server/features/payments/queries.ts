import { sql } from 'kysely';
import type { TablePage } from '../../../shared/contract/admin.ts';
import type { PaymentRow, PaymentsQuery } from '../../../shared/contract/payments.ts';
import { pageOf } from '../../platform/db/paging.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Db } from '../../platform/db/tables.ts';

export async function listPayments(
  db: Db,
  { q, status, page }: PaymentsQuery,
): Promise<TablePage<PaymentRow>> {
  const matching = db
    .selectFrom('payments')
    .select([
      'id',
      'payerName',
      'amountPaise',
      'reference',
      'note',
      'status',
      'reason',
      'createdAt as claimedAt',
    ])
    .select((eb) =>
      eb
        .selectFrom('accounts')
        .select('phone')
        .whereRef('accounts.id', '=', 'payments.accountId')
        .as('phone'),
    )
    .where('method', '!=', 'free')
    .where(matchesSearch('searchKey', q))
    .where((eb) => (status ? eb('status', '=', status) : eb.lit(true)))
    .orderBy(sql`status = 'underReview'`, 'desc')
    .orderBy('createdAt', 'desc')
    .orderBy('id');
  const found = await pageOf(matching, page);

  const claimsWithTheseReferences = await db
    .selectFrom('payments')
    .select(['id', 'reference', 'payerName'])
    .where('reference', 'in', ['', ...found.rows.flatMap(({ reference }) => reference ?? [])])
    .execute();
  const rows = found.rows.map((row) => ({
    ...row,
    referenceAlsoUsedBy: claimsWithTheseReferences
      .filter((other) => other.reference === row.reference && other.id !== row.id)
      .map(({ payerName }) => payerName),
  }));
  return { ...found, rows };
}
