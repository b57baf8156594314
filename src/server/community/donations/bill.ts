import type { DonationDetails } from '../../../shared/community/donations/details.ts';
import { GENERAL_FUND } from '../../../shared/community/donations/rules.ts';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Bill, Paying } from '../../core/payments/handlers.ts';
import { findRow, insertRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { checkDonatedCash } from './cash-limit.ts';
import { invalidDetails, parseDetails } from './details.ts';
import type { Fund } from './tables.ts';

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
  const details = parseDetails(choice.details);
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
    cashReason: await checkDonatedCash(tx, paying, fund, details),
  });
  return { subjectId: id, categoryId: fund?.id, owedPaise: null };
}
