import type { Member } from './members.ts';
import { isLikelySame, soundOf, spellingOf } from './names.ts';
import type { RollRow } from './read-roll.ts';

const LARGEST_FAMILY = 20;

type Person = Pick<Member, 'name' | 'email' | 'phone'>;

/** A person is known by name together with a phone or an e-mail, since families share both. */
export function keysOf({ name, email, phone }: Person, nameKey: (name: string) => string): string[] {
  const contacts = [email, phone].filter(Boolean);
  const key = nameKey(name);
  return (contacts.length > 0 ? contacts : ['']).map((contact) => `${key}|${contact}`);
}

function indexOf(members: Member[], nameKey: (name: string) => string): Map<string, Member> {
  return new Map(members.flatMap((member) => keysOf(member, nameKey).map((key) => [key, member])));
}

export function personOf({ name, email, phone }: RollRow): Person {
  return { name: name ?? '', email, phone: phone ?? '' };
}

export function lookUp<Found>(
  index: Map<string, Found>,
  row: RollRow,
  nameKey: (name: string) => string,
): Found | undefined {
  // Someone whose only contact was another's e-mail is held with none.
  const contacts = [...(row.email ? [row.email] : []), ...(row.phone ? [row.phone, ...row.phones] : [''])];
  const name = nameKey(row.name ?? '');
  return contacts.map((contact) => index.get(`${name}|${contact}`)).find(Boolean);
}

/** Someone who registered by themselves may have left out an initial or a middle name that the roll has. */
function likelyFinder(members: Member[]): (row: RollRow) => Member | undefined {
  const byContact = new Map<string | null, Member[]>();
  for (const member of members.filter(({ hasJoined }) => hasJoined)) {
    for (const contact of [member.email, member.phone].filter(Boolean))
      byContact.set(contact, [...(byContact.get(contact) ?? []).slice(-LARGEST_FAMILY), member]);
  }
  return ({ name, email, phones }) =>
    [email, ...phones]
      .flatMap((contact) => byContact.get(contact) ?? [])
      .find((member) => isLikelySame(member.name, name ?? ''));
}

/** The member of each row: by username or spelling first, and then by sound among those whom no row named. */
export function matchMembers(rows: RollRow[], members: Member[]): (Member | undefined)[] {
  const byUsername = new Map(members.map((member) => [member.username, member]));
  const bySpelling = indexOf(members, spellingOf);
  const exact = rows.map((row) => {
    const named = byUsername.get(row.username ?? '');
    const agrees =
      named &&
      (row.name === named.name || (row.email && row.email === named.email) || row.phone === named.phone);
    return agrees ? named : lookUp(bySpelling, row, spellingOf);
  });
  const named = new Set(exact);
  const unnamed = named.has(undefined) ? members.filter((member) => !named.has(member)) : [];
  if (unnamed.length === 0) return exact;
  const [bySound, findLikely] = [indexOf(unnamed, soundOf), likelyFinder(unnamed)];
  return rows.map((row, index) => exact[index] ?? lookUp(bySound, row, soundOf) ?? findLikely(row));
}
