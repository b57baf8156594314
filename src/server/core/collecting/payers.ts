import { type SelectQueryBuilder, sql } from 'kysely';
import type { FoundPayer } from '../../../shared/core/collecting/contract.ts';
import { fold } from '../../../shared/platform/text.ts';
import { anyOf } from '../../platform/db/conditions.ts';
import { containsInAnyCase, matchesSearch, soundsOfName } from '../../platform/db/search.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { invalid, notFound } from '../../platform/http/problem.ts';
import { outsidePayer, type Payer, payerOfPerson } from '../payments/payers.ts';
import type { Person } from '../people/tables.ts';

const SHOWN = 8;
/** Fewer digits are a member number, and would be found in too many phones. */
const PHONE = /^\+?[\d\s-]{5,}$/;

export type Candidate = Pick<Person, 'id' | 'name' | 'accountId' | 'memberNumber' | 'phone'> &
  Pick<FoundPayer, 'area' | 'headName'>;

export function livingPeople(db: Db): SelectQueryBuilder<Tables, 'people', Candidate> {
  const household = db
    .selectFrom('households')
    .where('households.id', '=', sql.ref<string>('people.householdId'));
  return db
    .selectFrom('people')
    .select(['id', 'name', 'accountId', 'memberNumber', 'phone'])
    .select([
      household.select(({ fn }) => fn.coalesce('area', 'city').as('area')).as('area'),
      household
        .innerJoin('people as head', 'head.id', 'households.headId')
        .where('head.id', '!=', sql.ref<string>('people.id'))
        .select('head.name')
        .as('headName'),
    ])
    .where('confirmedAt', 'is not', null)
    .where('deathRecordedAt', 'is', null);
}

/** A collector may not read the register, so more than the name and area is given only where it is needed. */
export function presentPayer(person: Candidate, hasNamesake = false): FoundPayer {
  const { id, name, area, memberNumber, headName, phone } = person;
  const phoneEnding = (hasNamesake && phone?.slice(-4)) || null;
  return { id, name, area, memberNumber, headName: hasNamesake ? headName : null, phoneEnding };
}

/** It leaves out the register's own search key, which would tell a caller who has an occupation or an e-mail. */
export async function searchPayers(db: Db, q = ''): Promise<{ items: FoundPayer[]; hasMore: boolean }> {
  const typed = fold(q);
  if (!typed) return { items: [], hasMore: false };
  const found = await livingPeople(db)
    .where(
      anyOf([
        matchesSearch('nameKey', q),
        containsInAnyCase('memberNumber', typed),
        ...(PHONE.test(typed) ? [matchesSearch('phone', q)] : []),
      ]),
    )
    .orderBy(sql`case when lower("memberNumber") = ${typed} then 0 else 1 end`)
    .orderBy('nameKey')
    .orderBy('id')
    .limit(SHOWN + 1)
    .execute();
  const hasNamesake = (person: Candidate): boolean =>
    found.some((other) => other !== person && soundsOfName(other.name) === soundsOfName(person.name));
  const items = found.slice(0, SHOWN).map((person) => presentPayer(person, hasNamesake(person)));
  return { items, hasMore: found.length > SHOWN };
}

export async function readLivingPerson(db: Db, id: string): Promise<Candidate> {
  return (await livingPeople(db).where('id', '=', id).executeTakeFirst()) ?? notFound();
}

/** The payer that a request's `payingFields` name. */
export async function readPayer(
  db: Db,
  { personId, payerName }: { personId?: string | undefined; payerName?: string | undefined },
): Promise<Payer> {
  if (personId) return payerOfPerson(await readLivingPerson(db, personId));
  if (!payerName) throw invalid([{ field: 'payerName', code: 'answerRequired' }]);
  return outsidePayer(payerName);
}
