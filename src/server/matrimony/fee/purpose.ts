import type { Owed } from '../../../shared/core/payments/owed.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { readTranslator } from '../../core/association/queries.ts';
import type { Asker, Bill, Paying, Purpose } from '../../core/payments/handlers.ts';
import type { Payer } from '../../core/payments/payers.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { createProfile } from '../profiles/commands.ts';
import { FEE } from './fee.ts';
import { announceSettled } from './handlers.ts';
import { describeProfiles, ownersOf } from './paid-for.ts';
import { unpaidOf } from './recording.ts';

const FIRST_PROFILE = 'first';

/** A member pays in the specified first step of the profile form, which also states the minimum age. */
async function listOwed(db: Db, translator: Translator, { accountId }: Payer, asker: Asker): Promise<Owed[]> {
  const account = await findRow(db, 'accounts', { id: accountId ?? '', status: 'member' });
  const unpaid = account ? await unpaidOf(db, translator, account.id) : [];
  return unpaid
    .filter(
      ({ profileId, number, feesPaise }) =>
        feesPaise.some(Boolean) && (asker === 'committee' || (profileId && !number)),
    )
    .map(({ profileId, paidFor, feesPaise, isClaimed }) => ({
      purpose: FEE,
      subject: profileId ?? FIRST_PROFILE,
      title: translator.say('pdf.receipt.fee'),
      detail: paidFor,
      amountPaise: Math.max(...feesPaise),
      isDue: !!profileId,
      isClaimed,
      group: null,
      path: `/register-profile/1?as=${profileId}`,
    }));
}

async function bill(tx: Transaction, { asker, payer, choice }: Paying): Promise<Bill> {
  const account = await findRow(tx.db, 'accounts', { id: payer.accountId ?? '', status: 'member' });
  if (!account || asker === 'payer') notFound();
  const unpaid = await unpaidOf(tx.db, await readTranslator(tx.db, account), account.id);
  const profile = unpaid.find(({ profileId = FIRST_PROFILE }) => profileId === choice.subject);
  if (!profile) throw new Problem(409, 'profileNotDue', { name: payer.name });
  const { profileId, feesPaise, claim } = profile;
  return {
    subjectId: profileId ?? (await createProfile(tx, account.id, 'draft')),
    owedPaise: feesPaise.includes(choice.amountPaise) ? choice.amountPaise : Math.max(...feesPaise),
    claim,
    // The gender of a claim that is replaced no longer says which fee was paid.
    columns: { gender: null },
  };
}

/** The subject of a payment of the fee is a profile. */
export const feePurpose: Purpose = {
  name: FEE,
  order: 30,
  title: ({ say }) => say('pdf.receipt.fee'),
  listOwed,
  bill,
  describe: describeProfiles,
  findOwner: async (db, payment) => (await ownersOf(db, [payment]))[0],
  mails: { approved: 'paymentApproved', waived: 'feeWaived', rejected: 'paymentRejected' },
  async onDecided(tx, payment, act) {
    if (act === 'approved' || act === 'waived') await announceSettled(tx, payment.subjectId);
  },
};
