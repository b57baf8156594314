import type { FundInput, FundView } from '../../../shared/community/donations/contract.ts';
import { DONATION, GENERAL_FUND } from '../../../shared/community/donations/rules.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { fold } from '../../../shared/platform/text.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid, notFound } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion, versionOf } from '../../platform/versions.ts';
import type { Fund } from './tables.ts';

/** The named ones: open before closed, and the newest first. */
export function listFunds(db: Db): Promise<Fund[]> {
  return db
    .selectFrom('funds')
    .selectAll()
    .orderBy('isClosed')
    .orderBy('createdAt', 'desc')
    .orderBy('id')
    .execute();
}

export function generalFund({ say }: Translator): Fund {
  const flags = { hasAppeal: 0, isForOneEvent: 0, isClosed: 0 };
  return {
    id: GENERAL_FUND,
    name: say('donations.general'),
    words: '',
    targetPaise: null,
    createdAt: '',
    ...flags,
  };
}

/** Null names the general fund. */
export async function readFund(db: Db, translator: Translator, id: string | null): Promise<Fund> {
  return id ? ((await findRow(db, 'funds', { id })) ?? notFound()) : generalFund(translator);
}

/** By fund id, the sum of its entries in the ledger. */
export async function readRaised(db: Db): Promise<Map<string, number>> {
  const sums = await db
    .selectFrom('ledgerEntries')
    .select((eb) => ['categoryId', eb.fn.sum<number>('amountPaise').as('paise')])
    .where('purpose', '=', DONATION)
    .groupBy('categoryId')
    .execute();
  return new Map(sums.map(({ categoryId, paise }) => [categoryId ?? GENERAL_FUND, paise]));
}

function versionOfFund({ id, createdAt, ...edited }: Fund): string {
  return versionOf(edited);
}

export async function presentFunds(db: Db, translator: Translator): Promise<FundView[]> {
  const raised = await readRaised(db);
  return [generalFund(translator), ...(await listFunds(db))].map((fund) => ({
    ...fund,
    hasAppeal: !!fund.hasAppeal,
    isForOneEvent: !!fund.isForOneEvent,
    isClosed: !!fund.isClosed,
    raisedPaise: raised.get(fund.id) ?? 0,
    version: versionOfFund(fund),
  }));
}

export async function saveFund(
  tx: Transaction,
  admin: Actor,
  id: string,
  { version, ...input }: FundInput,
): Promise<void> {
  if (id === GENERAL_FUND) notFound();
  const funds = await listFunds(tx.db);
  const saved = funds.find((other) => other.id === id);
  const fund = {
    ...input,
    id,
    hasAppeal: Number(input.hasAppeal),
    isForOneEvent: Number(input.isForOneEvent),
    isClosed: Number(input.isClosed),
    createdAt: saved?.createdAt ?? tx.now,
  };
  if (saved && versionOfFund(saved) === versionOfFund(fund)) return;
  if (funds.some((other) => other !== saved && fold(other.name) === fold(fund.name)))
    throw invalid([{ field: 'name', code: 'fundNameTaken' }]);
  if (saved) {
    requireVersion(version, versionOfFund(saved));
    await updateRows(tx.db, 'funds', { id }, fund);
  } else await insertRow(tx.db, 'funds', fund);
  await tx.log(admin, 'donation.fundSaved', null, {
    fund: fund.name,
    target: fund.targetPaise ? formatRupees(fund.targetPaise) : '—',
    state: fund.isClosed ? 'closed' : 'open',
    appeal: fund.hasAppeal ? 'on' : 'off',
  });
  tx.markStale('payments');
}
