import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { PaymentRow, PaymentsQuery } from '../../../shared/core/payments/contract.ts';
import { FIRST_PURPOSE, paidBy } from '../../../shared/core/payments/statuses.ts';
import type { Checked } from '../../../shared/platform/api.ts';
import type { Permission } from '../../../shared/platform/permissions.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { rowByRow } from '../../platform/db/conditions.ts';
import { countOf, pageOf } from '../../platform/db/paging.ts';
import { findRow } from '../../platform/db/rows.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import { alphabetically, type Order, orderOf, rankIn } from '../../platform/db/sorting.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import type { Reader, Services } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { readTranslator } from '../association/queries.ts';
import { creditOf, findingOf } from './credits.ts';
import { findPurpose, purposesOf } from './handlers.ts';
import { readMatchStatuses } from './match-status.ts';
import { readSharedTransfers } from './shared-transfers.ts';
import type { Payment } from './tables.ts';

export function actionsOnPayment({ status, method }: Payment): PaymentRow['actions'] {
  if (status === 'underReview') return ['approve', 'reject'];
  if (method === 'free' || (status !== 'approved' && status !== 'refunded')) return [];
  return method === 'waiver' || status === 'refunded' ? ['cancel'] : ['refund', 'cancel'];
}

type OwnPayment = Checked<'GET /api/payments', 'response'>['items'][number];

/** The route's response schema drops the columns that it does not name. */
function presentOwnPayment(payment: Payment, paidFor: string | null = null): Payment & OwnPayment {
  return { ...payment, paidFor, paidBy: paidBy(payment), claimedAt: payment.createdAt };
}

/** By payment id, the line of its purpose. It is for the committee, unless `payer` is given. */
export async function describePayments(
  { db, features }: Reader,
  translator: Translator,
  payments: Payment[],
  payer?: Account,
): Promise<Map<string, string>> {
  const lines = new Map<string, string>();
  for (const purpose of purposesOf(features)) {
    const own = payments.filter((payment) => payment.purpose === purpose.name);
    if (own.length > 0)
      for (const [id, line] of await purpose.describe(db, translator, own, payer, features))
        lines.set(id, line);
  }
  return lines;
}

export async function listOwnPayments(services: Services, payer: Account): Promise<OwnPayment[]> {
  const { db } = services;
  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .where('accountId', '=', payer.id)
    .where('purpose', '=', FIRST_PURPOSE)
    .where('method', '!=', 'free')
    .orderBy('createdAt', 'desc')
    .execute();
  const paidFor = await describePayments(services, await readTranslator(db, payer), payments, payer);
  return payments.map((payment) => presentOwnPayment(payment, paidFor.get(payment.id)));
}

/** The committee gave both a receipt out of one credit, so neither disputes the other. */
function areSplit(one: Payment, other: Payment): boolean {
  return !!one.creditKey && one.creditKey === other.creditKey && !!one.receiptNumber && !!other.receiptNumber;
}

export async function presentPayments(
  services: Services,
  reader: Account,
  payments: Payment[],
): Promise<PaymentRow[]> {
  const { db, features } = services;
  const phonesIn = async (
    table: 'accounts' | 'people',
    ids: (string | null)[],
  ): Promise<Map<string | null, string | null>> => {
    const rows = await db
      .selectFrom(table)
      .select(['id', 'phone'])
      .where('id', 'in', ['', ...ids.flatMap((id) => id ?? [])])
      .execute();
    return new Map(rows.map(({ id, phone }) => [id, phone]));
  };
  const ofAccounts = await phonesIn(
    'accounts',
    payments.map(({ accountId }) => accountId),
  );
  const ofPeople = await phonesIn(
    'people',
    payments.map(({ accountId, personId }) => (accountId ? null : personId)),
  );
  const matchStatusOf = await readMatchStatuses(db, payments);
  const sharedTransfers = await readSharedTransfers(db, payments);
  const translator = await readTranslator(db, reader);
  const paidFor = await describePayments(services, translator, payments);
  return payments.map((payment) => {
    const { verdict, unclaimedPaise, source, rivals } = matchStatusOf(payment);
    return {
      ...presentOwnPayment(payment, paidFor.get(payment.id)),
      verdict,
      unclaimedPaise,
      availablePaise: source?.availablePaise ?? null,
      transferPaise: sharedTransfers.get(payment.id) ?? null,
      purposeTitle: findPurpose(features, payment.purpose)?.title(translator) ?? '',
      payerId: ofAccounts.has(payment.accountId) ? payment.accountId : null,
      phone: ofAccounts.get(payment.accountId) || ofPeople.get(payment.personId) || null,
      referenceAlsoUsedBy: [
        ...new Set(rivals.flatMap((other) => (areSplit(payment, other) ? [] : other.payerName))),
      ],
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

export async function listsAccount(db: Db, accountId: string, permissions: Permission[]): Promise<boolean> {
  return permissions.includes('payments.manage') && !!(await findRow(db, 'payments', { accountId }));
}

async function purposesInUse(
  { db, features }: Services,
  translator: Translator,
): Promise<{ name: string; title: string }[]> {
  const used = await db.selectFrom('payments').select('purpose').distinct().execute();
  return purposesOf(features)
    .filter(({ name }) => used.some(({ purpose }) => purpose === name))
    .map(({ name, title }) => ({ name, title: title(translator) }));
}

const sortColumns = {
  payer: [alphabetically('payerName'), 'createdAt'],
  amount: ['amountPaise', 'createdAt'],
  reference: [alphabetically('reference')],
  claimedAt: ['createdAt'],
  status: [rankIn('status', ['underReview', 'approved', 'rejected', 'refunded']), 'createdAt'],
};

export async function listPayments(
  services: Services,
  reader: Account,
  { q, status, sort, account, page, purpose = FIRST_PURPOSE }: PaymentsQuery,
): Promise<Checked<'GET /api/admin/payments', 'response'>> {
  const { db } = services;
  const matching = db
    .selectFrom('payments')
    .select('id')
    .where('method', '!=', 'free')
    .where((eb) => (purpose === 'all' ? eb.lit(true) : eb('purpose', '=', purpose)))
    .where((eb) => (account ? eb('accountId', '=', account) : eb.lit(true)))
    .where((eb) => {
      if (status === 'reversed') return isReversed(eb);
      return status ? rowByRow(eb('status', '=', status)) : eb.lit(true);
    })
    .where(matchesSearch('searchKey', q));
  const order: Order = sort
    ? orderOf(sort, sortColumns, 'id')
    : [
        [sql`status = 'underReview'`, 'desc'],
        ['createdAt', 'desc'],
        ['id', 'asc'],
      ];
  const found = await pageOf(matching, order, page, q);
  // Read apart, so that a sort carries only ids.
  const ids = found.rows.map(({ id }) => id);
  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .where('id', 'in', ['', ...ids])
    .execute();
  payments.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
  return {
    ...found,
    purposes: await purposesInUse(services, await readTranslator(db, reader)),
    reversed: await countReversed(db),
    rows: await presentPayments(services, reader, payments),
  };
}
