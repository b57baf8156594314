import type { Translator } from '../../../shared/platform/translator.ts';
import type { Account } from '../../core/accounts/tables.ts';
import type { Payment } from '../../core/payments/tables.ts';
import type { Db } from '../../platform/db/tables.ts';
import { draftOf } from '../profiles/stored-draft.ts';
import { FEE } from './fee.ts';

/** By profile id, how to tell the profiles of these accounts apart. One that is not yet filled in has only its place. */
export async function labelProfiles(
  db: Db,
  { say }: Translator,
  accountIds: string[],
): Promise<Map<string, string>> {
  const profiles = await db
    .selectFrom('profiles')
    .select(['id', 'accountId', 'name', 'draft'])
    .where('accountId', 'in', ['', ...new Set(accountIds)])
    .orderBy('createdAt')
    .execute();
  const counts = new Map<string, number>();
  const labels = new Map<string, string>();
  for (const { id, accountId, name, draft } of profiles) {
    const position = (counts.get(accountId) ?? 0) + 1;
    counts.set(accountId, position);
    const known = name || draftOf({ draft }).typed.name?.trim();
    labels.set(
      id,
      known ? say('fee.paidFor.named', { name: known }) : say('fee.paidFor.unnamed', { position }),
    );
  }
  return labels;
}

/** The payments whose payer has several profiles, or several payments. */
async function needingLabels(db: Db, payments: Payment[]): Promise<Payment[]> {
  const payerIds = ['', ...new Set(payments.flatMap(({ accountId }) => accountId ?? []))];
  const withSeveral = new Set<string | null>();
  for (const table of ['payments', 'profiles'] as const) {
    const accounts = await db
      .selectFrom(table)
      .select('accountId')
      .where('accountId', 'in', payerIds)
      .$if(table === 'payments', (query) => query.where('purpose', '=', FEE))
      .groupBy('accountId')
      .having((eb) => eb.fn.countAll(), '>', 1)
      .execute();
    for (const { accountId } of accounts) withSeveral.add(accountId);
  }
  return payments.filter(({ accountId }) => withSeveral.has(accountId));
}

/** The accounts that have these payments' profiles now. After a handover, that is not the payer's. */
export async function ownersOf(db: Db, payments: Payment[]): Promise<string[]> {
  const profileIds = ['', ...payments.map(({ subjectId }) => subjectId)];
  const profiles = await db
    .selectFrom('profiles')
    .select('accountId')
    .where('id', 'in', profileIds)
    .execute();
  return profiles.map(({ accountId }) => accountId);
}

function byPayment(payments: Payment[], labels: Map<string, string>): Map<string, string> {
  return new Map(
    payments.flatMap(({ id, subjectId }) => {
      const label = labels.get(subjectId);
      return label ? [[id, label]] : [];
    }),
  );
}

/** A treasurer may not see profiles, so one is named only where it must be told from another. */
export async function describeProfiles(
  db: Db,
  translator: Translator,
  payments: Payment[],
  payer?: Account,
): Promise<Map<string, string>> {
  if (payer) {
    // A profile that was handed over is no longer the payer's to see.
    const own = await labelProfiles(db, translator, [payer.id]);
    return byPayment(own.size > 1 ? payments : [], own);
  }
  const toName = await needingLabels(db, payments);
  return byPayment(toName, await labelProfiles(db, translator, await ownersOf(db, toName)));
}
