import type { DonationDetails } from '../../../shared/community/donations/details.ts';
import { fold } from '../../../shared/platform/text.ts';
import type { Paying } from '../../core/payments/handlers.ts';
import type { Payer } from '../../core/payments/payers.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Fund } from './tables.ts';

type Giver = Payer & { phone: string | null; idNumber: string | null };

/** A name that was typed may be anybody's, so the same name or phone counts unless two IDs tell them apart. */
function mayBeOnePerson(one: Giver, other: Giver): boolean {
  const share = (key: keyof Giver): boolean => !!one[key] && one[key] === other[key];
  if (share('personId') || share('accountId') || share('idNumber')) return true;
  if ((one.personId && other.personId) || (one.idNumber && other.idNumber)) return false;
  return share('phone') || fold(one.name) === fold(other.name);
}

/** The largest of what the donor has already paid in cash: on that day for any purpose, for that event, or for that occasion. */
export async function cashAlreadyGiven(
  db: Db,
  { payer, receivedOn }: Paying,
  fund: Fund | undefined,
  details: DonationDetails,
): Promise<number> {
  if (details.isUnknown) return 0;
  const cash = db
    .selectFrom('payments')
    .leftJoin('donations', 'donations.id', 'payments.subjectId')
    .select(['payerName as name', 'accountId', 'payments.personId', 'amountPaise'])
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
  return Math.max(
    ...groups.map((rows) =>
      rows
        .filter((row) => !row.isUnknown && mayBeOnePerson(donor, row))
        .reduce((sum, { amountPaise }) => sum + amountPaise, 0),
    ),
  );
}
