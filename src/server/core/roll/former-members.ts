import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { isLikelySame, soundOf } from './names.ts';
import { nameWithoutTitles } from './usernames.ts';

/** Someone whom an admin removed or erased, or who deleted their account, for as long as the sealed record is kept. */
export interface FormerMember {
  name: string;
  email: string | null;
  phone: string;
  wasRemoved: boolean;
}

interface Newcomer {
  name: string;
  email: string | null;
  phones: string[];
}

export interface FormerMembers {
  /** By e-mail, since the invitation would go there, or by name together with a phone, which families share. */
  find(person: Newcomer): FormerMember | undefined;
  hasName(name: string): boolean;
}

/** For the messages that say why someone is held back. */
export function formerValues({ name, wasRemoved }: FormerMember): { name: string; how: string } {
  return { name, how: wasRemoved ? 'removed' : 'left' };
}

export function indexFormerMembers(people: FormerMember[]): FormerMembers {
  const byContact = groupBy(people.toReversed(), ({ email, phone }) => [email || null, phone || null]);
  const byName = new Map(people.map((person) => [soundOf(nameWithoutTitles(person.name)), person]));
  const namesakeOf = (name: string): FormerMember | undefined =>
    people.length > 0 ? byName.get(soundOf(nameWithoutTitles(name))) : undefined;

  function find({ name, email, phones }: Newcomer): FormerMember | undefined {
    const hasTheName = (person: FormerMember): boolean => {
      const [one, other] = [nameWithoutTitles(person.name), nameWithoutTitles(name)];
      return soundOf(one) === soundOf(other) || isLikelySame(one, other);
    };
    const known =
      phones.flatMap((phone) => byContact.get(phone) ?? []).find(hasTheName) ??
      byContact.get(email ?? '')?.[0];
    if (known) return known;
    // With no contact of the same kind to compare, nothing tells the two apart.
    const namesake = namesakeOf(name);
    return namesake && !(namesake.phone && phones.length > 0) && !(namesake.email && email)
      ? namesake
      : undefined;
  }
  return { find, hasName: (name) => namesakeOf(name) !== undefined };
}

export async function readFormerMembers(db: Db): Promise<FormerMembers> {
  const records = await db
    .selectFrom('sealedRecords')
    .select(['name', 'email', 'phone', 'kind'])
    .where('kind', 'in', ['accountRemoved', 'accountDeleted', 'personErased'])
    .orderBy('sealedAt')
    .execute();
  return indexFormerMembers(
    records.map(({ kind, ...person }) => ({ ...person, wasRemoved: kind === 'accountRemoved' })),
  );
}
