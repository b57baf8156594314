import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { isChildOn } from '../../../shared/core/people/person.ts';
import { soundsLike } from '../../platform/db/search.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { peopleSeenBy, type SeenPerson } from '../people/policy.ts';
import { isLikelySame, spellingOf } from './names.ts';
import { nameWithoutTitles, wordsWithoutTitles } from './usernames.ts';

/** A common name has hundreds of bearers in a large register. */
const MOST_NAMESAKES = 200;

/** With what tells namesakes apart. */
export type Entry = SeenPerson & { headName: string | null; hasJoined: boolean };

type Filter = (eb: ExpressionBuilder<Tables & { person: SeenPerson }, 'person'>) => Expression<SqlBool>;

/** For the committee. The dead and the unconfirmed are among them. */
export async function entriesWhere(db: Db, today: string, filter: Filter, limit?: number): Promise<Entry[]> {
  const entries = await peopleSeenBy(db, { as: 'committee' }, today)
    .selectAll()
    .select((eb) => [
      eb
        .selectFrom('people as head')
        .select('head.name')
        .whereRef('head.id', '=', 'person.headId')
        .as('headName'),
      eb
        .selectFrom('accounts')
        .select('accounts.id')
        .whereRef('accounts.id', '=', 'person.accountId')
        .where('unjoinedSince', 'is', null)
        .as('logInId'),
    ])
    .where(filter)
    .$if(limit !== undefined, (some) => some.limit(limit ?? 0))
    .execute();
  return entries.map(({ logInId, ...entry }) => ({ ...entry, hasJoined: logInId !== null }));
}

/** Why no log-in can be given to this person. */
export function obstacleOf(entry: Entry, today: string): 'died' | 'joined' | 'unconfirmed' | 'child' | null {
  if (entry.deathRecordedAt) return 'died';
  if (entry.hasJoined) return 'joined';
  if (!entry.confirmedAt) return 'unconfirmed';
  return isChildOn(today, entry) ? 'child' : null;
}

export function isSameName(one: string, other: string | null): boolean {
  return other !== null && isLikelySame(nameWithoutTitles(one), nameWithoutTitles(other));
}

/** In any script, and before marriage too. */
function mayBear(name: string, entry: Entry): boolean {
  return isSameName(name, entry.name) || isSameName(name, entry.birthName);
}

/** Those who spell the name alike, or else those who may bear it. */
export function bearersOf(name: string, people: Entry[]): Entry[] {
  const sameSpelling = people.filter((person) => spellingOf(person.name) === spellingOf(name));
  if (sameSpelling.length > 0) return sameSpelling;
  return people.filter((person) => mayBear(name, person));
}

/** Everyone in the register who may bear this name. */
export async function namesakesOf(db: Db, today: string, name: string): Promise<Entry[]> {
  const words = wordsWithoutTitles(name);
  // The register may lack a middle name.
  const found = await entriesWhere(
    db,
    today,
    () => soundsLike('nameKey', `${words[0]} ${words.at(-1)}`),
    MOST_NAMESAKES,
  );
  return found.filter((entry) => mayBear(name, entry));
}
