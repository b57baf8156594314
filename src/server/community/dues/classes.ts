import { BEFORE } from '../../../shared/community/dues/choices.ts';
import { fold } from '../../../shared/platform/text.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { versionOf } from '../../platform/versions.ts';

export interface DuesClass extends Row<'duesClasses'> {
  /** Oldest first. */
  fees: { fromYear: number; feePaise: number }[];
}

export async function readClasses(db: Db): Promise<DuesClass[]> {
  const classes = await db.selectFrom('duesClasses').selectAll().orderBy('name').execute();
  const fees = await db.selectFrom('duesFees').selectAll().orderBy('fromYear').execute();
  return classes.map((one) => ({ ...one, fees: fees.filter(({ classId }) => classId === one.id) }));
}

/** The first fee also prices the years before it, which a roll can leave unpaid. */
export function feeIn({ fees }: DuesClass, year: number): number {
  return (fees.findLast(({ fromYear }) => fromYear <= year) ?? fees[0])?.feePaise ?? 0;
}

export function firstYearWithFee({ fees }: DuesClass): number {
  return fees.find(({ fromYear }) => fromYear !== BEFORE)?.fromYear ?? BEFORE;
}

export function versionOfClass({ name, term, per, votes, fees }: DuesClass): string {
  return versionOf({
    name,
    term,
    per,
    votes,
    fees: fees.map(({ fromYear, feePaise }) => [fromYear, feePaise]),
  });
}

export type ClassFinder = (memberClass: string | null) => DuesClass | undefined;

/** Finds the class that a person's `memberClass` spells. Thousands share a few spellings, so each is folded once. */
export function classFinder(classes: DuesClass[]): ClassFinder {
  const found = new Map<string, DuesClass | undefined>();
  return (text) => {
    if (!text) return undefined;
    if (!found.has(text))
      found.set(
        text,
        classes.find(({ name }) => fold(name) === fold(text)),
      );
    return found.get(text);
  };
}
