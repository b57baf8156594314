import {
  EARLIEST_YEAR,
  type HolderKind,
  type StandingStatus,
} from '../../../shared/community/dues/choices.ts';
import { yearsBetween } from '../../../shared/community/dues/years.ts';
import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Db } from '../../platform/db/tables.ts';
import { feeIn, firstYearWithFee, readClasses } from './classes.ts';
import { holderIdOf, readClaimedYears, readLifeClassIds, readPaidYears } from './covers.ts';
import { type Holder, readHolders, type Scope } from './holders.ts';

export interface Standing extends Omit<Holder, 'duesClass' | 'joinedYear' | 'enrolledIds'> {
  per: HolderKind;
  /** The life class, once a yearly member has paid for one. */
  classId: string;
  className: string;
  votes: boolean;
  status: StandingStatus;
  /** The last year that is paid, though an earlier one may not be. */
  paidUpTo: number | null;
  owedYears: number[];
  owedPaise: number;
  /** A claim waits today. It changes nothing else here. */
  isClaimed: boolean;
}

/** Where the roll is silent, nothing is owed from before they joined or the class had a fee. */
function firstYearOf({ rollYear, joinedYear, duesClass }: Holder): number {
  const first = rollYear ? rollYear + 1 : Math.max(joinedYear, firstYearWithFee(duesClass));
  return Math.max(first, EARLIEST_YEAR);
}

function idsOf({ holderId, enrolledIds }: Holder): string[] {
  return enrolledIds.includes(holderId) ? enrolledIds : [holderId, ...enrolledIds];
}

/** Everyone's standing as of a day, by the days on which money arrived and went back. */
export async function readStandings(db: Db, day: string, scope?: Scope): Promise<Standing[]> {
  const [{ owesArrears }, classes] = [await readSettings(db), await readClasses(db)];
  const holders = await readHolders(db, classes, day, scope);
  if (holders.length === 0) return [];
  const ids = scope && holders.flatMap(idsOf);
  const [paidYears, lifeClassIds] = [await readPaidYears(db, day, ids), await readLifeClassIds(db, day, ids)];
  const claimants = new Set((await readClaimedYears(db, ids)).map(holderIdOf));
  const thisYear = financialYearOf(day);

  return holders.map((holder): Standing => {
    const { holderId, personId, name, householdId, memberIds, rollYear } = holder;
    const keys = idsOf(holder);
    const lifeClassId = keys.map((key) => lifeClassIds.get(key)).find(Boolean);
    const duesClass = classes.find(({ id }) => id === lifeClassId) ?? holder.duesClass;
    const paid = keys.flatMap((key) => paidYears.get(key) ?? []);
    const isLife = duesClass.term === 'life';
    const first = Math.max(firstYearOf(holder), owesArrears ? 0 : thisYear);
    const owedYears = (isLife ? [] : yearsBetween(first, thisYear)).filter(
      (year) => !paid.includes(year) && feeIn(duesClass, year) > 0,
    );
    return {
      holderId,
      per: holderId === householdId ? 'household' : 'person',
      personId,
      name,
      householdId,
      memberIds,
      rollYear,
      classId: duesClass.id,
      className: duesClass.name,
      votes: duesClass.votes === 1,
      status: isLife ? 'life' : owedYears.length > 0 ? 'owing' : 'paid',
      paidUpTo: Math.max(rollYear ?? 0, ...paid) || null,
      owedYears,
      owedPaise: owedYears.reduce((sum, year) => sum + feeIn(duesClass, year), 0),
      isClaimed: claimants.has(holderId),
    };
  });
}

/** By person. Their own class counts before their household's. */
export function byMember(standings: Standing[]): Map<string, Standing> {
  return new Map(standings.toReversed().flatMap((one) => one.memberIds.map((id) => [id, one] as const)));
}
