import { type DonationDetails, donationDetails } from '../../../shared/community/donations/details.ts';
import { BARRED_CASH_PAISE, GENERAL_FUND } from '../../../shared/community/donations/rules.ts';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Bill, Paying } from '../../core/payments/handlers.ts';
import { findRow, insertRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { type FieldError, fieldErrorsOf, invalid, notFound, Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { cashAlreadyGiven } from './cash-limit.ts';
import type { Fund } from './tables.ts';

function invalidDetails(errors: FieldError[]): Problem {
  return invalid(errors.map((error) => ({ ...error, field: `details.${error.field}` })));
}

/** Undefined for the general fund. A visitor can give only to an appeal. */
async function readChosenFund(db: Db, { asker, actor, choice }: Paying): Promise<Fund | undefined> {
  const fund =
    choice.subject === GENERAL_FUND
      ? undefined
      : ((await findRow(db, 'funds', { id: choice.subject })) ?? notFound());
  if (asker === 'payer' && !((await readSettings(db)).hasDonations && (actor || fund?.hasAppeal))) notFound();
  if (fund?.isClosed) throw new Problem(409, 'fundClosed', { fund: fund.name });
  return fund;
}

function readDetails({ asker, payer, choice }: Paying): DonationDetails {
  const { data: details, error } = donationDetails.safeParse(choice.details ?? {});
  if (error) throw invalidDetails(fieldErrorsOf(error));
  const { isUnknown, isCorpus, isForeign, isFirm } = details;
  const isClaim = asker === 'payer';
  const isInRegister = payer.accountId || payer.personId;
  const isIdentified =
    isInRegister || details.phone || details.address || details.idNumber || details.showsName;
  const rules: [isBroken: unknown, field: keyof DonationDetails, code: ErrorCode][] = [
    [isClaim && isForeign === undefined, 'isForeign', 'choiceRequired'],
    [isClaim && isForeign, 'isForeign', 'foreignDonor'],
    [isUnknown && (isClaim || isIdentified), 'isUnknown', 'donorIsKnown'],
    [isFirm && isInRegister, 'isFirm', 'firmIsNoMember'],
    [isCorpus && isUnknown, 'isCorpus', 'corpusOfUnknown'],
    // A donor who ticks the box has given the direction.
    [isCorpus && !isUnknown && !isClaim && !details.direction, 'direction', 'directionRequired'],
  ];
  const errors = rules.filter(([isBroken]) => isBroken).map(([, field, code]) => ({ field, code }));
  if (errors.length > 0) throw invalidDetails(errors);
  return details;
}

/** Gives the reason to keep with cash that is over the limit, and none for any other money. */
async function checkCash(
  tx: Transaction,
  paying: Paying,
  fund: Fund | undefined,
  details: DonationDetails,
): Promise<string> {
  const { method, choice, payer, actor } = paying;
  if (method !== 'cash') return '';
  const paise = choice.amountPaise + (await cashAlreadyGiven(tx.db, paying, fund, details));
  if (paise < BARRED_CASH_PAISE) return '';
  const values = { name: payer.name, amount: formatRupees(paise) };
  if (!details.cashReason) throw invalidDetails([{ field: 'cashReason', code: 'cashOverLimit', values }]);
  const about = payer.accountId ? { id: payer.accountId, name: payer.name } : null;
  await tx.log(actor, 'donation.cashFlagged', about, { ...values, reason: details.cashReason });
  return details.cashReason;
}

/** Every donation passes here, so the rules hold alike at the door, from a statement and for a claim. */
export async function bill(tx: Transaction, paying: Paying): Promise<Bill> {
  const fund = await readChosenFund(tx.db, paying);
  const details = readDetails(paying);
  const { id } = await insertRow(tx.db, 'donations', {
    ...details,
    id: newId(),
    fundId: fund?.id ?? null,
    personId: paying.payer.personId,
    showsName: Number(details.showsName),
    isFirm: Number(details.isFirm),
    isCorpus: Number(details.isCorpus),
    direction: details.isCorpus ? details.direction : '',
    isForeign: Number(details.isForeign ?? false),
    isUnknown: Number(details.isUnknown),
    cashReason: await checkCash(tx, paying, fund, details),
  });
  return { subjectId: id, categoryId: fund?.id, owedPaise: null };
}
