import type { Claim } from '../../../shared/core/paying/contract.ts';
import type { Choice, Owed } from '../../../shared/core/payments/owed.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Reader } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { Account } from '../accounts/tables.ts';
import { readTranslator } from '../association/queries.ts';
import { claimChoices, listOwed, paymentsMadeBy } from '../payments/choices.ts';
import { findPurpose } from '../payments/handlers.ts';
import { requestKeyOf } from '../payments/idempotency.ts';
import { payerOfAccount } from '../payments/payers.ts';
import type { Payment } from '../payments/tables.ts';

export async function listOwedBy(reader: Reader, account: Account): Promise<Owed[]> {
  const { db } = reader;
  return listOwed(reader, await readTranslator(db, account), await payerOfAccount(db, account), 'payer');
}

export function factsOf(
  { reference, note }: Pick<Claim, 'reference' | 'note'>,
  originKey: string | null,
): Pick<Payment, 'reference' | 'note' | 'originKey'> {
  return { originKey, reference: reference || null, note: note || null };
}

/** What has a screen of its own is not claimed here, where its questions would go unasked. */
function requireOffered({ features }: Transaction, offered: Owed[], choices: Choice[]): void {
  const chosen = choices.map((choice) => {
    const item = offered.find(
      ({ purpose, subject }) => purpose === choice.purpose && subject === choice.subject,
    );
    if (!item && findPurpose(features, choice.purpose)?.takesLateClaims) return choice;
    if (!item || item.path) throw new Problem(409, 'noLongerOwed');
    return item.group ?? item;
  });
  if (new Set(chosen).size < chosen.length) throw new Problem(409, 'choicesOverlap');
}

export async function claimOwed(tx: Transaction, account: Account, claim: Claim): Promise<Payment[]> {
  const originKey = requestKeyOf(account, claim);
  const repeated = await paymentsMadeBy(tx.db, originKey);
  if (repeated.length > 0) return repeated;
  requireOffered(tx, await listOwedBy(tx, account), claim.choices);
  const facts = factsOf(claim, originKey);
  return claimChoices(tx, account, await payerOfAccount(tx.db, account), claim.choices, facts);
}
