import type { Appeal } from '../../../shared/community/appeals/contract.ts';
import { GENERAL_FUND } from '../../../shared/community/donations/rules.ts';
import { id as idField } from '../../../shared/platform/fields.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { findAssociation, readSettings, readTranslator } from '../../core/association/queries.ts';
import { countOf } from '../../platform/db/paging.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { LinkPreview } from '../../platform/http/link-preview.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import { readFund, readRaised } from '../donations/funds.ts';
import type { Fund } from '../donations/tables.ts';

const DONORS_SHOWN = 200;

async function findAppeal(db: Db, id: string): Promise<Fund | undefined> {
  const isOn = (await findAssociation(db))?.settings.hasDonations;
  return isOn ? findRow(db, 'funds', { id, hasAppeal: 1 }) : undefined;
}

export async function readAppealFund(db: Db, id: string): Promise<Fund> {
  return (await findAppeal(db, id)) ?? notFound();
}

export async function readMembersFund(db: Db, member: Account, id: string): Promise<Fund> {
  if (!(await readSettings(db)).hasDonations) notFound();
  return readFund(db, await readTranslator(db, member), id === GENERAL_FUND ? null : id);
}

export function requireOpen({ isClosed, name }: Fund): void {
  if (isClosed) throw new Problem(409, 'fundClosed', { fund: name });
}

/** A claim that waits counts for nothing, so a stranger cannot put words on the page. */
export async function readAppeal({ db, config }: Services, id: string): Promise<Appeal> {
  const fund = await readAppealFund(db, id);
  const given = db
    .selectFrom('donations')
    .innerJoin('payments', 'payments.subjectId', 'donations.id')
    .where('fundId', '=', id)
    .where('status', '=', 'approved');
  const donors = await given
    .select('payerName')
    .where('showsName', '=', 1)
    .groupBy('payerName')
    .orderBy((eb) => eb.fn.max('receivedOn'), 'desc')
    .orderBy('payerName')
    .limit(DONORS_SHOWN)
    .execute();
  return {
    ...fund,
    isClosed: !!fund.isClosed,
    association: (await readSettings(db)).name,
    url: `${config.publicUrl}/appeal?fund=${id}`,
    raisedPaise: (await readRaised(db)).get(id) ?? 0,
    donations: await countOf(given),
    donors: donors.map(({ payerName }) => payerName),
  };
}

/** It leaves out the progress, since WhatsApp keeps a preview for good. */
export async function previewAppeal(
  { db }: Services,
  query: URLSearchParams,
): Promise<LinkPreview | undefined> {
  const fund = await findAppeal(db, idField.safeParse(query.get('fund')).data ?? '');
  if (!fund) return undefined;
  const { name } = await readSettings(db);
  return { title: `${fund.name} · ${name}`, text: fund.words || name };
}
