import type { Generated } from 'kysely';
import type { Consent, Gender, RegisterFieldKind } from '../../../shared/core/people/person.ts';
import type { Kinship, Relation } from '../../../shared/core/people/relations.ts';
import type { Instant, Json, Row } from '../../platform/db/tables.ts';

type PersonColumns = Record<Consent, Generated<0 | 1>> & {
  id: string;
  accountId: string | null;
  householdId: string | null;
  name: string;
  /** Before marriage. */
  birthName: string | null;
  gender: Gender | null;
  /** A date, or only a year. So are `diedOn` and `joinedOn`. */
  birthDate: string | null;
  phone: string | null;
  email: string | null;
  occupation: string | null;
  birthGotra: string | null;
  photoId: string | null;
  memberNumber: string | null;
  memberClass: string | null;
  /** A financial year, such as `2025-26`. */
  paidUpTo: string | null;
  joinedOn: string | null;
  /** A relation that no link gives, such as a brother whose parents are not recorded, and the head whom it is to. */
  statedRelation: Relation | null;
  statedToId: string | null;
  /** Null while a registration, or someone whom a family added, waits for the committee. */
  confirmedAt: Instant | null;
  /** When their account was deleted and this entry stayed. Only the committee lets them in again. */
  leftAt: Instant | null;
  deathRecordedAt: Instant | null;
  diedOn: string | null;
  /** The parent who agreed to a child being recorded. */
  guardianId: string | null;
  guardianConsentAt: Instant | null;
  /** When the directory's questions were last answered, and by whom if not by the person. */
  consentAt: Instant | null;
  vouchedById: string | null;
  /** The names alone, for those who may see nothing else. */
  nameKey: string;
  occupationKey: string | null;
  searchKey: string;
  /** A copy of their household's `searchKey`, so that a search reads one table. commands.ts keeps it in step. */
  householdKey: string | null;
  createdAt: Instant;
};

interface HouseholdColumns {
  id: string;
  /** Never used again, so the row of an empty household stays. */
  number: string;
  headId: string | null;
  address: string | null;
  area: string | null;
  city: string | null;
  nativePlace: string | null;
  gotra: string | null;
  /** When the family last said that it is right. */
  checkedAt: Instant | null;
  /** The area, city and native place, which a listed person shows. */
  placeKey: string;
  searchKey: string;
  createdAt: Instant;
}

declare module '../../platform/db/tables.ts' {
  interface Tables {
    people: PersonColumns;
    households: HouseholdColumns;
    kinships: Kinship;
    /** The committee's own fields of a person. */
    registerFields: {
      id: string;
      label: string;
      kind: RegisterFieldKind;
      choices: Json;
      /** Otherwise only the committee sees it. */
      isForFamily: Generated<0 | 1>;
      position: number;
    };
    fieldValues: { personId: string; fieldId: string; value: string; valueKey: string };
  }
}

export type Person = Row<'people'>;
export type Household = Row<'households'>;
export type RegisterField = Row<'registerFields'>;
