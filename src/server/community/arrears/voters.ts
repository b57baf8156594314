import type { VoterRow } from '../../../shared/community/arrears/contract.ts';
import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import { readToday } from '../../core/association/queries.ts';
import { isAdultOn } from '../../core/people/policy.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { invalid } from '../../platform/http/problem.ts';
import { type DuesClass, feeIn, readClasses } from '../dues/classes.ts';
import { holderIdOf, readClaimedYears } from '../dues/covers.ts';
import { readStandings, type Standing } from '../dues/standing.ts';
import { isOwing } from './arrears.ts';

export interface Electorate {
  asOf: string;
  voters: (VoterRow & { personId: string })[];
  waitingClaims: number;
}

export async function readCutOff(db: Db, asked: string | undefined): Promise<string> {
  const today = await readToday(db);
  if (asked && asked > today) throw invalid([{ field: 'asOf', code: 'cutOffInFuture' }]);
  return asked ?? today;
}

/** Owing nothing is not enough: nobody owes for a year before their entry was made, though they never paid it. */
function mayVote(standing: Standing, classes: DuesClass[], year: number): boolean {
  const { votes, status, paidUpTo, classId } = standing;
  const isFree = classes.some((one) => one.id === classId && feeIn(one, year) === 0);
  return votes && !isOwing(standing) && (status === 'life' || isFree || (paidUpTo ?? 0) >= year);
}

/** A claim counts whenever it was made, since only the bank shows the day on which its money arrived. */
async function countDecidingClaims(
  db: Db,
  standings: Standing[],
  classes: DuesClass[],
  year: number,
): Promise<number> {
  const standingOf = new Map(standings.map((one) => [one.holderId, one]));
  const votingIds = classes.filter(({ votes }) => votes).map(({ id }) => id);
  const deciding = (await readClaimedYears(db)).filter((claimed) => {
    const standing = standingOf.get(holderIdOf(claimed));
    if (!standing) return false;
    const isVoter = mayVote(standing, classes, year);
    if (claimed.isLife) return votingIds.includes(claimed.classId) !== isVoter;
    return standing.votes && !isVoter && claimed.year <= year;
  });
  return new Set(deciding.map(({ paymentId }) => paymentId)).size;
}

/** By name. A head who also has a class of their own stands in it once. */
export async function readElectorate(db: Db, asOf: string): Promise<Electorate> {
  const [classes, year] = [await readClasses(db), financialYearOf(asOf)];
  const standingsOf = groupBy(await readStandings(db, asOf), ({ personId }) => [personId]);
  const adults = await db
    .selectFrom('people')
    .leftJoin('households', 'households.id', 'householdId')
    .select(['people.id', 'memberNumber', 'area', 'deathRecordedAt'])
    .where(isAdultOn(asOf))
    .orderBy('nameKey')
    .orderBy('people.id')
    .execute();

  const voters: Electorate['voters'] = [];
  for (const { id, memberNumber, area, deathRecordedAt } of adults) {
    const standing = standingsOf.get(id)?.find((one) => mayVote(one, classes, year));
    if (!standing) continue;
    voters.push({
      serial: voters.length + 1,
      personId: id,
      name: standing.name,
      memberNumber,
      className: standing.className,
      area,
      isForHousehold: standing.per === 'household',
      hasDied: deathRecordedAt !== null,
    });
  }
  const ofAdults = adults.flatMap(({ id }) => standingsOf.get(id) ?? []);
  return { asOf, voters, waitingClaims: await countDecidingClaims(db, ofAdults, classes, year) };
}
