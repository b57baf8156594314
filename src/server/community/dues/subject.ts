import { runsOf, yearsBetween } from '../../../shared/community/dues/years.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { holderIdOf } from './covers.ts';
import type { Standing } from './standing.ts';
import type { DuesYear } from './tables.ts';

/** What one payment is for. A choice spells it out, so that an old screen never pays for other years than it showed. */
export interface Cover {
  holderId: string;
  years: number[];
  lifeClassId: string;
}

export function subjectOf({ holderId, years, lifeClassId }: Cover): string {
  const runs = runsOf(years).map((run) => run.join('-'));
  return [holderId, runs.join(','), lifeClassId].join(':');
}

export function parseSubject(subject: string): Cover {
  const [holderId = '', runs = '', lifeClassId = ''] = subject.split(':');
  const years = [...runs.matchAll(/(20\d\d)-(20\d\d)/g)].flatMap(([, first, last]) =>
    yearsBetween(Number(first), Number(last)),
  );
  return { holderId, years: [...new Set(years)].sort(), lifeClassId };
}

/** From the rows of one subject, oldest first. */
export function coverOf(rows: DuesYear[]): Cover {
  return {
    holderId: rows[0] ? holderIdOf(rows[0]) : '',
    years: rows.filter(({ isLife }) => !isLife).map(({ year }) => year),
    lifeClassId: rows.find(({ isLife }) => isLife)?.classId ?? '',
  };
}

/** Gives the id of the new subject. Its rows count for nothing until a payment for it is approved. */
export async function insertSubject(
  tx: Transaction,
  { per, holderId, classId }: Pick<Standing, 'per' | 'holderId' | 'classId'>,
  { years, lifeClassId }: Omit<Cover, 'holderId'>,
  thisYear: number,
): Promise<string> {
  const shared = { subjectId: newId(), [`${per}Id`]: holderId };
  const rows = [
    ...years.map((year) => ({ ...shared, classId, year, isLife: 0 as const })),
    ...(lifeClassId ? [{ ...shared, classId: lifeClassId, year: thisYear, isLife: 1 as const }] : []),
  ];
  await tx.db.insertInto('duesYears').values(rows).execute();
  return shared.subjectId;
}
