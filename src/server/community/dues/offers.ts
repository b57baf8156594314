import { DUES } from '../../../shared/community/dues/choices.ts';
import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import type { Owed } from '../../../shared/core/payments/owed.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Payer } from '../../core/payments/payers.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { type DuesClass, feeIn, readClasses } from './classes.ts';
import { holderIdOf, readClaimedYears } from './covers.ts';
import { readStandings, type Standing } from './standing.ts';
import { type Cover, coverOf, subjectOf } from './subject.ts';
import { nameCover } from './years.ts';

/** What a payer's household may pay for today. */
export interface Position {
  standings: Standing[];
  classes: DuesClass[];
  thisYear: number;
  claims: (Cover & { paymentId: string })[];
}

/** Nothing while dues are switched off, or for someone who is not yet confirmed in their household. */
export async function readPosition(db: Db, personId: string | null): Promise<Position | undefined> {
  const { hasDues, timeZone } = await readSettings(db);
  const person = hasDues ? await findRow(db, 'people', { id: personId ?? '' }) : undefined;
  if (!person?.confirmedAt) return undefined;
  const today = dateIn(timeZone);
  const standings = await readStandings(db, today, { personIds: [person.id] });
  // The payer's own come first, then the others' by name, and then the household's.
  const rankOf = ({ holderId, per }: Standing): number =>
    per === 'household' ? 2 : Number(holderId !== person.id);
  standings.sort((one, other) => rankOf(one) - rankOf(other) || one.name.localeCompare(other.name, 'en'));
  const claimed = await readClaimedYears(
    db,
    standings.map(({ holderId }) => holderId),
  );
  const claims = [...groupBy(claimed, (row) => [`${row.paymentId} ${holderIdOf(row)}`]).values()].map(
    (rows) => ({
      ...coverOf(rows),
      paymentId: rows[0]?.paymentId ?? '',
    }),
  );
  return { standings, claims, classes: await readClasses(db), thisYear: financialYearOf(today) };
}

export function priceOf({ classes, thisYear }: Position, { classId }: Standing, cover: Cover): number {
  const fee = (id: string, year: number): number => {
    const duesClass = classes.find((one) => one.id === id);
    return duesClass ? feeIn(duesClass, year) : 0;
  };
  return cover.years.reduce((sum, year) => sum + fee(classId, year), fee(cover.lifeClassId, thisYear));
}

/** A life class without a fee is an honour that the committee gives. */
export function lifeClassesFor({ classes, thisYear }: Position, { classId }: Standing): DuesClass[] {
  const per = classes.find(({ id }) => id === classId)?.per;
  return classes.filter((one) => one.term === 'life' && one.per === per && feeIn(one, thisYear) > 0);
}

/** Alternatives, of which the first is due if anything is. Life membership ends future dues, and not the old ones. */
function alternativesFor(
  position: Position,
  standing: Standing,
  claims: Cover[],
): (Cover & { isDue: boolean })[] {
  const { holderId, status, owedYears, paidUpTo } = standing;
  if (status === 'life' || claims.some(({ lifeClassId }) => lifeClassId)) return [];
  const { thisYear } = position;
  const isOpen = (year: number): boolean => !claims.some(({ years }) => years.includes(year));
  const open = owedYears.filter(isOpen);
  const mayPayAhead = status === 'paid' && (paidUpTo ?? 0) <= thisYear && isOpen(thisYear + 1);
  const offer = (years: number[], lifeClassId = '', isDue = false) => ({
    holderId,
    years,
    lifeClassId,
    isDue,
  });
  const earlier = open.filter((year) => year < thisYear);
  return [
    offer(open, '', true),
    ...(open.length > 1 ? [offer(open.slice(-1)), offer(open.slice(0, 1))] : []),
    ...(mayPayAhead ? [offer([thisYear + 1])] : []),
    ...lifeClassesFor(position, standing).map(({ id }) => offer(earlier, id)),
  ];
}

export async function listOwed(db: Db, translator: Translator, { personId }: Payer): Promise<Owed[]> {
  const position = await readPosition(db, personId);
  if (!position) return [];
  return position.standings.flatMap((standing) => {
    const { holderId, per, name, className } = standing;
    const present = (cover: Cover, isDue: boolean, isClaimed: boolean): Owed => ({
      purpose: DUES,
      subject: subjectOf(cover),
      title: nameCover(translator, cover.years, !!cover.lifeClassId),
      detail: [
        translator.say('dues.holder', { per, name }),
        position.classes.find(({ id }) => id === cover.lifeClassId)?.name ?? className,
      ].join(' · '),
      amountPaise: priceOf(position, standing, cover),
      isDue,
      isClaimed,
      group: isClaimed ? null : holderId,
      path: null,
    });
    const claims = position.claims.filter((claim) => claim.holderId === holderId);
    return [
      ...[...new Map(claims.map((claim) => [subjectOf(claim), present(claim, true, true)])).values()],
      ...alternativesFor(position, standing, claims)
        .map((cover) => present(cover, cover.isDue, false))
        .filter(({ amountPaise }) => amountPaise),
    ];
  });
}
