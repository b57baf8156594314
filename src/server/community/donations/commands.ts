import type { NewDonation } from '../../../shared/community/donations/contract.ts';
import type { Donor } from '../../../shared/community/donations/details.ts';
import { DONATION } from '../../../shared/community/donations/rules.ts';
import { parseReference } from '../../../shared/core/association/upi.ts';
import { readTranslator } from '../../core/association/queries.ts';
import { bookChoices } from '../../core/payments/choices.ts';
import { requestKeyOf } from '../../core/payments/idempotency.ts';
import { outsidePayer } from '../../core/payments/payers.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { updateRows } from '../../platform/db/rows.ts';
import { invalid, notFound, Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion } from '../../platform/versions.ts';
import { readDonation, versionOfDonor } from './queries.ts';

/** The bank's reference is kept as a statement writes it, so that the statement knows the money again. */
function readReference({ method, reference }: NewDonation): string | null {
  if (!reference || method === 'cash') return null;
  const read = method === 'upi' ? parseReference(reference) : reference;
  if (!read) throw invalid([{ field: 'reference', code: 'referenceInvalid' }]);
  return read;
}

export async function recordDonation(tx: Transaction, admin: Actor, request: NewDonation): Promise<Payment> {
  const { donorName, amountPaise, fundId, details, method, receivedOn, takenBy } = request;
  if (!donorName && !details?.isUnknown) throw invalid([{ field: 'donorName', code: 'answerRequired' }]);
  const name = donorName || (await readTranslator(tx.db, undefined)).say('donations.marks.unknown');
  const [payment] = await bookChoices(
    tx,
    admin,
    outsidePayer(name),
    [{ purpose: DONATION, subject: fundId, amountPaise, details }],
    {
      method,
      receivedOn,
      takenBy: takenBy || (method === 'upi' ? null : admin.name),
      reference: readReference(request),
      originKey: requestKeyOf(admin, request),
    },
  );
  return payment ?? notFound();
}

/** The log leaves out the values, since it would keep them after an erasure. */
export async function changeDonor(
  tx: Transaction,
  admin: Actor,
  paymentId: string,
  { version, ...donor }: Donor & { version?: string | undefined },
): Promise<void> {
  const donation = await readDonation(tx.db, paymentId);
  const changes = { ...donor, showsName: Number(donor.showsName) };
  if (versionOfDonor({ ...donation, ...changes }) === versionOfDonor(donation)) return;
  if (donation.isUnknown) throw new Problem(409, 'donorWasUnknown');
  requireVersion(version, versionOfDonor(donation));
  await updateRows(tx.db, 'donations', { id: donation.id }, changes);
  const { accountId, payerName: name } = donation;
  await tx.log(admin, 'donation.donorChanged', accountId ? { id: accountId, name } : null, { name });
  tx.markStale('payments');
}
