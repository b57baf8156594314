import { type SelectQueryBuilder, sql } from 'kysely';
import type {
  DonationRow,
  DonationsQuery,
  DonationView,
} from '../../../shared/community/donations/contract.ts';
import { type DonationMark, donationMarks, GENERAL_FUND } from '../../../shared/community/donations/rules.ts';
import { paidBy } from '../../../shared/core/payments/statuses.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { pageOf } from '../../platform/db/paging.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { versionOf } from '../../platform/versions.ts';
import { readFund } from './funds.ts';
import type { Donation } from './tables.ts';

export type PaidDonation = Donation &
  Pick<Payment, 'accountId' | 'payerName' | 'method'> & { paymentId: string };

/** A donation has a mark when this column of it is neither 0 nor empty. */
const markColumns = {
  unknown: 'isUnknown',
  corpus: 'isCorpus',
  foreign: 'isForeign',
  flaggedCash: 'cashReason',
} as const;

export function marksOf(donation: Donation): DonationMark[] {
  return donationMarks.filter((mark) => donation[markColumns[mark]]);
}

export function paidDonations(db: Db): SelectQueryBuilder<Tables, 'donations' | 'payments', PaidDonation> {
  return db
    .selectFrom('donations')
    .innerJoin('payments', 'payments.subjectId', 'donations.id')
    .selectAll('donations')
    .select(['payments.id as paymentId', 'payments.accountId', 'payerName', 'payments.method']);
}

export async function readDonation(db: Db, paymentId: string): Promise<PaidDonation> {
  return (await paidDonations(db).where('payments.id', '=', paymentId).executeTakeFirst()) ?? notFound();
}

export function versionOfDonor({ phone, address, idKind, idNumber, showsName }: Donation): string {
  return versionOf({ phone, address, idKind, idNumber, showsName });
}

export async function presentDonation(
  db: Db,
  translator: Translator,
  donation: Donation,
): Promise<DonationView> {
  const fund = await readFund(db, translator, donation.fundId);
  return {
    ...donation,
    fundId: fund.id,
    fundName: fund.name,
    marks: marksOf(donation),
    showsName: !!donation.showsName,
    isFirm: !!donation.isFirm,
    version: versionOfDonor(donation),
  };
}

/** The cursor is a page's number. */
export async function listDonations(
  db: Db,
  { fund, mark, q, cursor }: DonationsQuery,
): Promise<{ items: DonationRow[]; next: string | null }> {
  let found = paidDonations(db)
    .select(['amountPaise', 'refundPaise', 'reference', 'status', 'receivedOn', 'receiptNumber'])
    .where('status', '!=', 'rejected')
    .where(matchesSearch('searchKey', q));
  if (fund)
    found = fund === GENERAL_FUND ? found.where('fundId', 'is', null) : found.where('fundId', '=', fund);
  if (mark) found = found.where(sql.ref(markColumns[mark]), '!=', sql.lit(mark === 'flaggedCash' ? '' : 0));
  const { rows, page, pages } = await pageOf(
    found,
    [
      ['payments.createdAt', 'desc'],
      ['payments.id', 'asc'],
    ],
    cursor || 1,
  );
  return {
    items: rows.map((row) => ({
      ...row,
      id: row.paymentId,
      donorName: row.payerName,
      paidBy: paidBy(row),
      marks: marksOf(row),
    })),
    next: page < pages ? String(page + 1) : null,
  };
}
