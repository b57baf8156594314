import type { DonationDetails } from '../../../shared/community/donations/details.ts';
import { BARRED_CASH_PAISE, DONATION } from '../../../shared/community/donations/rules.ts';
import { sumPaise } from '../../../shared/core/payments/sum-paise.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { fold } from '../../../shared/platform/text.ts';
import type { Paying } from '../../core/payments/handlers.ts';
import type { Payer } from '../../core/payments/payers.ts';
import { updateRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { invalidDetails, parseDetails } from './details.ts';
import type { Fund } from './tables.ts';

type Giver = Payer & { phone: string | null; idNumber: string | null };
type Cash = { subjectId: string; amountPaise: number };

/** A name that was typed may be anybody's, so the same name or phone counts unless two IDs tell them apart. */
function mayBeOnePerson(one: Giver, other: Giver): boolean {
  const share = (key: keyof Giver): boolean => !!one[key] && one[key] === other[key];
  if (share('personId') || share('accountId') || share('idNumber')) return true;
  if ((one.personId && other.personId) || (one.idNumber && other.idNumber)) return false;
  return share('phone') || fold(one.name) === fold(other.name);
}

/** What the payer has already paid in cash: on that day for any purpose, for that event, and for that occasion. */
async function readEarlierCash(
  db: Db,
  { payer, receivedOn }: Paying,
  fund: Fund | undefined,
  details: DonationDetails,
): Promise<Cash[][]> {
  if (details.isUnknown) return [];
  const cash = db
    .selectFrom('payments')
    .leftJoin('donations', 'donations.id', 'payments.subjectId')
    .select(['payerName as name', 'accountId', 'payments.personId', 'subjectId', 'amountPaise'])
    .select(['phone', 'idNumber', 'occasion', 'isUnknown'])
    .where('method', '=', 'cash')
    .where('status', 'in', ['approved', 'refunded']);
  const ofDay = db.selectFrom('ledgerEntries').select('paymentId').where('bookedOn', '=', receivedOn);
  const groups = [
    await cash.where('payments.id', 'in', ofDay).where('receivedOn', '=', receivedOn).execute(),
  ];
  if (fund?.isForOneEvent) groups.push(await cash.where('fundId', '=', fund.id).execute());
  if (details.occasion) {
    const rows = await cash.where('occasion', '!=', '').execute();
    groups.push(rows.filter(({ occasion }) => fold(occasion ?? '') === fold(details.occasion)));
  }
  const donor = { ...payer, ...details };
  return groups.map((rows) => rows.filter((row) => !row.isUnknown && mayBeOnePerson(donor, row)));
}

/** Refuses cash that reaches the limit, unless a reason is given. Gives that reason, and none for lawful cash. */
async function checkLimit(
  tx: Transaction,
  { choice, payer, actor }: Paying,
  groups: Cash[][],
  reason: string,
): Promise<string> {
  const sums = groups.map(sumPaise);
  const paise = choice.amountPaise + Math.max(0, ...sums);
  if (paise < BARRED_CASH_PAISE) return '';
  const values = { name: payer.name, amount: formatRupees(paise) };
  if (!reason) throw invalidDetails([{ field: 'cashReason', code: 'cashOverLimit', values }]);
  const about = payer.accountId ? { id: payer.accountId, name: payer.name } : null;
  await tx.log(actor, 'donation.cashFlagged', about, { ...values, reason });
  return reason;
}

/** Gives the reason to keep with cash that is over the limit, and none for any other money. */
export async function checkDonatedCash(
  tx: Transaction,
  paying: Paying,
  fund: Fund | undefined,
  details: DonationDetails,
): Promise<string> {
  if (paying.method !== 'cash') return '';
  return checkLimit(tx, paying, await readEarlierCash(tx.db, paying, fund, details), details.cashReason);
}

/** Dues and fees count towards the day's limit too. They have no flag of their own, so the day's donations take it. */
export async function checkOtherCash(tx: Transaction, paying: Paying): Promise<void> {
  if (paying.method !== 'cash' || paying.choice.purpose === DONATION) return;
  const details = parseDetails({ cashReason: paying.choice.details?.cashReason });
  const groups = await readEarlierCash(tx.db, paying, undefined, details);
  const cashReason = await checkLimit(tx, paying, groups, details.cashReason);
  if (!cashReason) return;
  for (const { subjectId } of groups.flat())
    await updateRows(tx.db, 'donations', { id: subjectId, cashReason: '' }, { cashReason });
}
