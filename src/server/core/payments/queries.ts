import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { PaymentRow, PaymentsQuery } from '../../../shared/core/payments/contract.ts';
import { paidBy } from '../../../shared/core/payments/statuses.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import type { Checked } from '../../../shared/platform/api.ts';
import { rowByRow } from '../../platform/db/conditions.ts';
import { countOf, pageOf } from '../../platform/db/paging.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { readTranslator } from '../association/queries.ts';
import { creditOf, findingOf } from './credits.ts';
import { purposeOf } from './handlers.ts';
import { readMatchStatuses } from './match-status.ts';
import type { Payment } from './tables.ts';

export function actionsOnPayment({ status, method, refundPaise }: Payment): PaymentRow['actions'] {
  if (status === 'underReview') return ['approve', 'reject'];
  if (method === 'free' || (status !== 'approved' && status !== 'refunded')) return [];
  return method === 'waiver' || refundPaise !== null ? ['cancel'] : ['refund', 'cancel'];
}

type OwnPayment = Checked<'GET /api/payments', 'response'>['items'][number];

/** The route's response schema drops the columns that it does not name. */
function presentOwnPayment(payment: Payment, paidFor: string | null = null): Payment & OwnPayment {
  return { ...payment, paidFor, paidBy: paidBy(payment), claimedAt: payment.createdAt };
}

export async function listOwnPayments({ db, features }: Services, payer: Account): Promise<OwnPayment[]> {
  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .where('accountId', '=', payer.id)
    .where('method', '!=', 'free')
    .orderBy('createdAt', 'desc')
    .execute();
  const paidFor = await purposeOf(features)?.describe(db, await readTranslator(db, payer), payments, payer);
  return payments.map((payment) => presentOwnPayment(payment, paidFor?.get(payment.id)));
}

export async function presentPayments(
  { db, features }: Services,
  reader: Account,
  payments: Payment[],
): Promise<PaymentRow[]> {
  const payers = await db
    .selectFrom('accounts')
    .select(['id', 'phone'])
    .where('id', 'in', ['', ...payments.map(({ accountId }) => accountId)])
    .execute();
  const matchStatusOf = await readMatchStatuses(db, payments);
  const paidFor = await purposeOf(features)?.describe(db, await readTranslator(db, reader), payments);
  return payments.map((payment) => {
    const { verdict, unclaimedPaise, rivals } = matchStatusOf(payment);
    return {
      ...presentOwnPayment(payment, paidFor?.get(payment.id)),
      verdict,
      unclaimedPaise,
      phone: payers.find(({ id }) => id === payment.accountId)?.phone || null,
      referenceAlsoUsedBy: [...new Set(rivals.map((other) => other.payerName))],
      credit: creditOf(payment),
      finding: findingOf(payment),
      shortPaise: payment.shortPaise ?? 0,
      isOwnAct: payment.ownActAt !== null,
      actions: actionsOnPayment(payment),
    };
  });
}

/** Approved, and since then undone by a statement. It needs an admin until it is cancelled or refunded. */
function isReversed(eb: ExpressionBuilder<Tables, 'payments'>): Expression<SqlBool> {
  // SQLite reads the index for `> ''`, but the whole table for `is not null`.
  return eb.and([eb('reversedAt', '>', ''), rowByRow(eb('status', '=', 'approved'))]);
}

export function countReversed(db: Db): Promise<number> {
  return countOf(db.selectFrom('payments').where(isReversed));
}

export async function listPayments(
  services: Services,
  reader: Account,
  { q, status, page }: PaymentsQuery,
): Promise<TablePage<PaymentRow> & { reversed: number }> {
  const { db } = services;
  const matching = db
    .selectFrom('payments')
    .selectAll()
    .where('method', '!=', 'free')
    .where((eb) => {
      if (status === 'reversed') return isReversed(eb);
      return status ? rowByRow(eb('status', '=', status)) : eb.lit(true);
    })
    .where(matchesSearch('searchKey', q))
    .orderBy(sql`status = 'underReview'`, 'desc')
    .orderBy('createdAt', 'desc')
    .orderBy('id');
  const found = await pageOf(matching, page);
  return {
    ...found,
    reversed: await countReversed(db),
    rows: await presentPayments(services, reader, found.rows),
  };
}
