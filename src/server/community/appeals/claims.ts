import type { ClaimState, GiftClaim, VisitorsClaim } from '../../../shared/community/appeals/contract.ts';
import { DONATION } from '../../../shared/community/donations/rules.ts';
import type { Choice } from '../../../shared/core/payments/owed.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { readSettings, readTranslator } from '../../core/association/queries.ts';
import { factsOf } from '../../core/paying/claims.ts';
import { presentToPayer } from '../../core/paying/own-payments.ts';
import { claimChoices, paymentsMadeBy } from '../../core/payments/choices.ts';
import { requestKeyOf } from '../../core/payments/idempotency.ts';
import { outsidePayer, payerOfAccount } from '../../core/payments/payers.ts';
import type { Payment } from '../../core/payments/tables.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { digestOf, newToken } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { readFund } from '../donations/funds.ts';

function choiceOf(fundId: string, { amountPaise, details, isForeign }: GiftClaim, phone = ''): Choice {
  return { purpose: DONATION, subject: fundId, amountPaise, details: { ...details, isForeign, phone } };
}

export async function claimAsMember(
  { write, throttle }: Services,
  member: Account,
  fundId: string,
  claim: GiftClaim,
): Promise<Payment> {
  await throttle.spend('giftByDonor', member.id);
  const facts = factsOf(claim, requestKeyOf(member, { ...claim, fundId }));
  const [payment] = await write(async (tx) =>
    claimChoices(tx, member, await payerOfAccount(tx.db, member), [choiceOf(fundId, claim)], facts),
  );
  return payment ?? notFound();
}

/** Only a digest of a visitor's token is stored, as the key of the request that made the payment. */
function originKeyOf(token: string): string {
  return digestOf(`visitor ${token}`).slice(0, 32);
}

/** Gives the token of the visitor's link. The same request gives it again, since its answer may have been lost. */
export async function claimAsVisitor(
  { write, throttle }: Services,
  address: string,
  fundId: string,
  claim: VisitorsClaim,
): Promise<string> {
  await throttle.spend('giftByAddress', address);
  await throttle.spend('giftByDonor', claim.phone);
  const token = claim.requestId ? digestOf(JSON.stringify([fundId, claim])).slice(0, 32) : newToken();
  const choices = [choiceOf(fundId, claim, claim.phone)];
  await write((tx) =>
    claimChoices(tx, null, outsidePayer(claim.donorName), choices, factsOf(claim, originKeyOf(token))),
  );
  return token;
}

/** It is in the books, so it stays readable when the appeal or donations are switched off. */
export async function readClaimState(db: Db, token: string): Promise<ClaimState> {
  const payment = (await paymentsMadeBy(db, originKeyOf(token)))[0] ?? notFound();
  const fund = await readFund(db, await readTranslator(db, undefined), payment.categoryId);
  return {
    ...presentToPayer(payment, (await readSettings(db)).timeZone),
    fundName: fund.name,
    receiptUrl: payment.receiptToken && `/api/receipts/${payment.receiptToken}`,
  };
}
