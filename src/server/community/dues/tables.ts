import type { Generated } from 'kysely';
import type { HolderKind, Term } from '../../../shared/community/dues/choices.ts';
import type { Row } from '../../platform/db/tables.ts';

// A year is a financial year, by the year in whose April it began.

interface YearColumns {
  id: Generated<number>;
  /** The subject of the payment, which all its years share. */
  subjectId: string;
  /** Whose it is. A row has one of the two. */
  personId: string | null;
  householdId: string | null;
  classId: string;
  year: number;
  /** Life membership, which begins in that year. */
  isLife: 0 | 1;
  /** The day the money arrived, and the day it went back. They are copied from the payment, to spare lists a join. */
  heldFrom: string | null;
  heldUntil: string | null;
}

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** A person is in the class whose name their `memberClass` spells. */
    duesClasses: { id: string; name: string; term: Term; per: HolderKind; votes: 0 | 1 };
    duesFees: { classId: string; fromYear: number; feePaise: number };
    duesYears: YearColumns;
  }
}

export type DuesYear = Row<'duesYears'>;
