import { genders } from '../../../shared/core/people/person.ts';
import type { Payer, Recording } from '../../../shared/matrimony/fee/contract.ts';
import { shortfallOf } from '../../../shared/matrimony/fee/shortfall.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { readSettings, readTranslator } from '../../core/association/queries.ts';
import { checkBooking } from '../../core/payments/choices.ts';
import { isMatched } from '../../core/payments/credits.ts';
import { payerOfAccount } from '../../core/payments/payers.ts';
import { recordArrival, recordWaiver } from '../../core/payments/recording.ts';
import type { Payment } from '../../core/payments/tables.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid, Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { createProfile } from '../profiles/commands.ts';
import { draftOf } from '../profiles/stored-draft.ts';
import { FEE, feeFor, findStandingPayment } from './fee.ts';
import { labelProfiles } from './paid-for.ts';

type Unpaid = Payer['unpaid'][number] & { claim?: Payment | undefined };

/** A profile of any stage may lack a payment, since a mistaken one can be cancelled. */
export async function unpaidOf(db: Db, translator: Translator, accountId: string): Promise<Unpaid[]> {
  const settings = await readSettings(db);
  const feesFor = (gender: string | null | undefined): number[] => {
    const known = genders.filter((one) => one === gender);
    return [...new Set((known.length > 0 ? known : genders).map((one) => feeFor(settings, one)))];
  };
  const profiles = await db
    .selectFrom('profiles')
    .select(['id', 'number', 'review', 'gender', 'draft'])
    .where('accountId', '=', accountId)
    .orderBy('createdAt')
    .execute();
  if (profiles.length === 0)
    return [{ number: null, isClaimed: false, isMatched: false, paidFor: null, feesPaise: feesFor(null) }];
  const labels = profiles.length > 1 ? await labelProfiles(db, translator, [accountId]) : undefined;
  const unpaid: Unpaid[] = [];
  for (const { id, number, review, gender, draft } of profiles) {
    const claim = await findStandingPayment(db, id);
    if (review === 'deleted' || claim?.status === 'approved') continue;
    unpaid.push({
      profileId: id,
      number,
      claim,
      isClaimed: claim !== undefined,
      isMatched: !!claim && isMatched(claim),
      paidFor: labels?.get(id) ?? null,
      // A claim keeps the fee of its day.
      feesPaise: claim ? [claim.amountPaise] : feesFor(gender ?? draftOf({ draft }).typed.gender),
    });
  }
  return unpaid;
}

/** A treasurer sees no profiles, so it gives only what tells one from another. */
export async function findPayers(db: Db, translator: Translator, q: string): Promise<Payer[]> {
  if (!q) return [];
  const members = await db
    .selectFrom('accounts')
    .select(['id as accountId', 'name', 'username', 'phone'])
    .where('status', '=', 'member')
    .where(matchesSearch('searchKey', q))
    .limit(10)
    .execute();
  return Promise.all(
    members.map(async (member) => ({ ...member, unpaid: await unpaidOf(db, translator, member.accountId) })),
  );
}

export async function recordFee(tx: Transaction, admin: Actor, recording: Recording): Promise<Payment> {
  const payer = await readAccount(tx.db, recording.accountId);
  if (payer.status !== 'member') throw new Problem(409, 'cannotPerform');
  const unpaid = await unpaidOf(tx.db, await readTranslator(tx.db, payer), payer.id);
  const profile = unpaid.find(({ profileId }) => (recording.profileId ?? profileId) === profileId);
  if (!profile)
    throw new Problem(409, unpaid.length > 0 ? 'profileNotDue' : 'nothingDue', { name: payer.name });
  if (profile.isMatched) throw new Problem(409, 'claimMatched', { name: payer.name });

  const subjectId = profile.profileId ?? (await createProfile(tx, payer.id, 'draft'));
  const due = { purpose: FEE, payer: await payerOfAccount(tx.db, payer), subjectId, claim: profile.claim };
  // The gender of a claim that is replaced no longer says which fee was paid.
  const gender = null;
  if (recording.method === 'waiver')
    return recordWaiver(tx, admin, due, { gender, reason: recording.reason });

  const { method, amountPaise, takenBy, receivedOn, acceptShort } = recording;
  const shortPaise = shortfallOf(amountPaise, profile.feesPaise);
  if (shortPaise > 0 && acceptShort === false)
    throw invalid([
      { field: 'acceptShort', code: 'amountShort', values: { short: formatRupees(shortPaise) } },
    ]);
  const choice = { purpose: FEE, subject: subjectId, amountPaise };
  await checkBooking(tx, { asker: 'committee', actor: admin, payer: due.payer, choice, method, receivedOn });
  const reference = recording.method === 'cheque' ? recording.reference : null;
  const facts = { method, amountPaise, takenBy, reference, receivedOn, shortPaise: shortPaise || null };
  return recordArrival(tx, admin, due, { gender, ...facts });
}
