import { type AliasedRawBuilder, type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { ADULT_AGE, type Consent } from '../../../shared/core/people/person.ts';
import type { Kinship } from '../../../shared/core/people/relations.ts';
import { lastBirthDateFor } from '../../../shared/platform/dates.ts';
import { allOf, type Condition, rowByRow } from '../../platform/db/conditions.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import type { Household, Person } from './tables.ts';

// The one policy for what a viewer may see of a person. Every list, search, count, export and PDF selects from
// `peopleSeenBy`, where a withheld field is null, so that it can be neither read, found nor sorted by.

/** For a preview: one person's consents, in place of those that are stored. */
export type Supposed = Pick<Person, 'id' | Consent>;

/** The directory is the same for every member, whatever else they may see elsewhere. */
export type Viewer =
  | { as: 'committee' }
  | { as: 'family'; person: Pick<Person, 'id' | 'householdId'> }
  | { as: 'directory'; supposed?: Supposed | undefined }
  | { as: 'print' };

/** For whoever may see the person at all. */
const plainColumns = ['id', 'name', 'birthName', 'nameKey', 'householdId'] as const;
const placeColumns = ['area', 'city', 'nativePlace', 'placeKey'] as const;

/** For the household and the committee. */
const privateColumns = [
  'gender',
  'birthDate',
  'email',
  'birthGotra',
  'memberNumber',
  'memberClass',
  'paidUpTo',
  'joinedOn',
  'statedRelation',
  'statedToId',
  'confirmedAt',
  'leftAt',
  'deathRecordedAt',
  'diedOn',
  'guardianId',
  'guardianConsentAt',
  'isListed',
  'isInPrint',
  'showsPhone',
  'showsAddress',
  'showsBirthday',
  'showsOccupation',
  'showsPhoto',
  'consentAt',
  'vouchedById',
  'accountId',
  'searchKey',
  'householdKey',
] as const;

type OrNull<Columns> = { [Name in keyof Columns]: Columns[Name] | null };

export type SeenPerson = Pick<Person, (typeof plainColumns)[number]> &
  OrNull<
    Pick<Person, (typeof privateColumns)[number] | 'phone' | 'photoId' | 'occupation' | 'occupationKey'> &
      Pick<Household, (typeof placeColumns)[number] | 'address' | 'gotra' | 'headId'> & {
        /** `MM-DD`, with no year. */
        birthday: string;
        householdNumber: string;
      }
  >;

export type People = SelectQueryBuilder<Tables & { person: SeenPerson }, 'person', object>;

const EVERYONE = sql.lit(true);
const NOBODY = sql.lit(false);

function consentOf(viewer: Viewer, table: 'people' | 'others', consent: Consent): Expression<unknown> {
  const stored = sql.ref(`${table}.${consent}`);
  const supposed = viewer.as === 'directory' && viewer.supposed;
  if (!supposed) return stored;
  return sql`case ${sql.ref(`${table}.id`)} when ${supposed.id} then ${sql.lit(supposed[consent])} else ${stored} end`;
}

function hasGiven(viewer: Viewer, consent: Consent): Condition {
  return sql<SqlBool>`${consentOf(viewer, 'people', consent)} = 1`;
}

/** The opposite of `isChildOn`. */
export function isAdultOn(today: string): Condition {
  return sql<SqlBool>`coalesce(
    substr(people."birthDate" || '-12-31', 1, 10) <= ${lastBirthDateFor(ADULT_AGE, today)},
    people."guardianConsentAt" is null)`;
}

/** An address is the whole household's, so one listed person who hides it hides it for all. */
function householdShowsAddress(viewer: Viewer): Condition {
  return sql<SqlBool>`not exists (
    select 1 from people as others
    where others."householdId" = people."householdId"
      and ${consentOf(viewer, 'others', 'isListed')} = 1 and ${consentOf(viewer, 'others', 'showsAddress')} = 0
      and others."deathRecordedAt" is null and others."confirmedAt" is not null)`;
}

function whoIsSeenBy(viewer: Viewer): Condition {
  if (viewer.as === 'committee') return EVERYONE;
  if (viewer.as === 'family')
    return sql<SqlBool>`(people.id = ${viewer.person.id} or people."householdId" = ${viewer.person.householdId})`;
  const isLivingMember = sql<SqlBool>`people."confirmedAt" is not null and people."deathRecordedAt" is null`;
  return allOf([
    hasGiven(viewer, 'isListed'),
    isLivingMember,
    ...(viewer.as === 'print' ? [hasGiven(viewer, 'isInPrint')] : []),
  ]);
}

function shown(name: keyof SeenPerson, from: string, when: Condition): AliasedRawBuilder<unknown, string> {
  // A bare column can use its index.
  return (when === EVERYONE ? sql.ref(from) : sql`case when ${when} then ${sql.ref(from)} end`).as(name);
}

/** A table named `person`, with the person's household beside them. */
export function peopleSeenBy(db: Db, viewer: Viewer, today: string): People {
  const isInside = viewer.as === 'committee' || viewer.as === 'family';
  const inside = isInside ? EVERYONE : NOBODY;
  const chosen = (...conditions: Condition[]): Condition => (isInside ? EVERYONE : allOf(conditions));
  const isAdult = isAdultOn(today);
  const showsBirthday = chosen(hasGiven(viewer, 'showsBirthday'), isAdult);

  const seen = db
    .selectFrom('people')
    .leftJoin('households', 'households.id', 'people.householdId')
    .select([
      ...plainColumns.map((name) => shown(name, `people.${name}`, EVERYONE)),
      ...placeColumns.map((name) => shown(name, `households.${name}`, EVERYONE)),
      ...privateColumns.map((name) => shown(name, `people.${name}`, inside)),
      shown('householdNumber', 'households.number', inside),
      shown('gotra', 'households.gotra', inside),
      // So that a household can be printed with its head first. It names no head who is not seen.
      sql`case when ${inside} or households."headId" = people.id then households."headId" end`.as('headId'),
      shown('phone', 'people.phone', chosen(hasGiven(viewer, 'showsPhone'), isAdult)),
      shown('photoId', 'people.photoId', chosen(hasGiven(viewer, 'showsPhoto'), isAdult)),
      shown('address', 'households.address', chosen(householdShowsAddress(viewer))),
      shown('occupation', 'people.occupation', chosen(hasGiven(viewer, 'showsOccupation'))),
      shown('occupationKey', 'people.occupationKey', chosen(hasGiven(viewer, 'showsOccupation'))),
      sql`case when ${showsBirthday} then nullif(substr(people."birthDate", 6), '') end`.as('birthday'),
    ])
    .where(whoIsSeenBy(viewer))
    .$castTo<SeenPerson>();
  return db.selectFrom(seen.as('person'));
}

/**
 * A condition on the places of `peopleSeenBy`, which every viewer sees. It reads the households once, where a condition
 * on the person's own columns would look one up for each person.
 */
export function hasPlace(condition: Condition): Condition {
  const places = sql`select id, ${sql.join(placeColumns.map((name) => sql.ref(name)))} from households`;
  return rowByRow(
    sql<SqlBool>`person."householdId" in (select id from (${places}) as places where ${condition})`,
  );
}

/** The committee's own fields that the viewer may see, of a person whom they may see. */
export function fieldsSeenBy(db: Db, viewer: Viewer): SelectQueryBuilder<Tables, 'registerFields', object> {
  const fields = db.selectFrom('registerFields').orderBy('position');
  if (viewer.as === 'committee') return fields;
  return viewer.as === 'family' ? fields.where('isForFamily', '=', 1) : fields.where(NOBODY);
}

/** One's own parents and spouse who are in another household. Of them a member sees only the name. */
export function relativesSeenBy(
  db: Db,
  own: Pick<Person, 'id' | 'householdId'>,
): Promise<Pick<Kinship & Person, 'kind' | 'name'>[]> {
  return db
    .selectFrom('kinships')
    .innerJoin('people', 'people.id', 'relativeId')
    .select(['kind', 'name'])
    .where('personId', '=', own.id)
    .where(sql<SqlBool>`not coalesce(people."householdId" = ${own.householdId}, false)`)
    .orderBy('name')
    .execute();
}
