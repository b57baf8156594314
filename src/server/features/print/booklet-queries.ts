import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { BookletCount, BookletFilters } from '../../../shared/contract/print.ts';
import { genders } from '../../../shared/rules/profile-fields.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { readToday } from '../association/queries.ts';
import { askedBy } from '../matching/criteria.ts';
import { isListed } from '../profiles/policy.ts';

/** 500 pages: about as many as can be bound, and as the shaped words fit in the memory of its process. */
const MOST_PROFILES = 2000;

type Printable = SelectQueryBuilder<Tables, 'profiles' | 'printConsents', object>;

/** The one rule for who may be in a booklet. Whatever an admin chooses is added to it. */
export function printable(db: Db): Printable {
  return db
    .selectFrom('profiles')
    .innerJoin('printConsents', 'printConsents.profileId', 'profiles.id')
    .where(isListed)
    .where('detailsAt', 'is not', null);
}

export function printableIn(db: Db, bookletId: string): Printable {
  const entries = db.selectFrom('bookletEntries').select('profileId').where('bookletId', '=', bookletId);
  return printable(db).where('profiles.id', 'in', entries);
}

export function passing({ gender, ...criteria }: BookletFilters, today: string): Expression<SqlBool> {
  const conditions = [
    // Every index of the listed profiles begins with the gender.
    sql`gender in (${sql.join(gender ? [gender] : genders)})`,
    ...Object.values(askedBy(criteria, today)),
  ];
  return sql`(${sql.join(conditions, sql` and `)})`;
}

export async function countForBooklet(db: Db, filters: BookletFilters): Promise<BookletCount> {
  const wanted = passing(filters, await readToday(db));
  const all = await db
    .selectFrom('profiles')
    .select((eb) => eb.fn.countAll().as('count'))
    .where(isListed)
    .where(wanted)
    .executeTakeFirstOrThrow();
  const agreed = await printable(db)
    .select(({ fn }) => [
      fn.countAll().as('profiles'),
      fn.count('photoAt').as('photos'),
      fn.count('contactsAt').as('contacts'),
    ])
    .where(wanted)
    .executeTakeFirstOrThrow();
  return {
    matching: Number(all.count),
    profiles: Number(agreed.profiles),
    photos: Number(agreed.photos),
    contacts: Number(agreed.contacts),
    limit: MOST_PROFILES,
  };
}
