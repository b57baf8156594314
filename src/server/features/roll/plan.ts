import type { ImportRow } from '../../../shared/contract/roll.ts';
import type { Member } from './members.ts';
import { soundOf, spellingOf } from './names.ts';
import type { RollRow } from './read-roll.ts';

export interface PlannedRow extends ImportRow {
  username: string | null;
  /** Whom the row is about, if they are a member already. */
  member?: Member;
}

type Person = Pick<Member, 'name' | 'email' | 'phone'>;

/** A person is known by name together with a phone or an e-mail, since families share both. */
function keysOf({ name, email, phone }: Person, nameKey: (name: string) => string): string[] {
  const contacts = [email, phone].filter(Boolean);
  const key = nameKey(name);
  return (contacts.length > 0 ? contacts : ['']).map((contact) => `${key}|${contact}`);
}

function indexOf(members: Member[], nameKey: (name: string) => string): Map<string, Member> {
  return new Map(members.flatMap((member) => keysOf(member, nameKey).map((key) => [key, member])));
}

function personOf({ name, email, phone }: RollRow): Person {
  return { name: name ?? '', email, phone: phone ?? '' };
}

function lookUp<Found>(
  index: Map<string, Found>,
  row: RollRow,
  nameKey: (name: string) => string,
): Found | undefined {
  // Someone whose only contact was another's e-mail is held with none.
  const keys = [...keysOf(personOf(row), nameKey), ...(row.phone ? [] : [`${nameKey(row.name ?? '')}|`])];
  return keys.map((key) => index.get(key)).find(Boolean);
}

/** The member of each row: by username or spelling first, and then by sound among those whom no row named. */
function matchMembers(rows: RollRow[], members: Member[]): (Member | undefined)[] {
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
  const bySound = indexOf(
    named.has(undefined) ? members.filter((member) => !named.has(member)) : [],
    soundOf,
  );
  return rows.map(
    (row, index) => exact[index] ?? (bySound.size > 0 ? lookUp(bySound, row, soundOf) : undefined),
  );
}

/** A blank cell erases nothing. Someone who has joined keeps the name, phone and e-mail that they log in with. */
function compare(planned: PlannedRow, member: Member): void {
  const differing = (['name', 'phone', 'email', 'joined'] as const).filter(
    (field) => planned[field] && planned[field] !== member[field],
  );
  const changed = differing.filter((field) => field === 'joined' || !member.hasJoined);
  planned.changes = changed.map((field) => ({ field, from: member[field] || null }));
  planned.action = changed.length > 0 ? 'change' : 'same';
  if (changed.length < differing.length) planned.warning ??= { code: 'rowOfJoinedMember' };
}

export function planImport(rows: RollRow[], members: Member[]): PlannedRow[] {
  const matched = matchMembers(rows, members);
  const emailHolders = new Map<string | null, Pick<Member, 'name'> | PlannedRow>(
    members.map((member) => [member.email, member]),
  );
  const linesOfMembers = new Map<Member, number>();
  const added = new Map<string, PlannedRow>();

  return rows.map((row, index) => {
    const member = matched[index];
    const planned: PlannedRow = { ...row, member, action: 'refuse', changes: [], warning: null };
    const hasNoContacts =
      member &&
      !member.phone &&
      !member.email &&
      row.username === member.username &&
      !row.phone &&
      !row.email;
    if (hasNoContacts) planned.problem = null;
    if (planned.problem) return planned;

    const twin = member ? undefined : lookUp(added, row, spellingOf);
    const isOtherAccount = twin?.username && row.username && twin.username !== row.username;
    const line = member ? linesOfMembers.get(member) : isOtherAccount ? undefined : twin?.line;
    if (line) return { ...planned, problem: { code: 'rowRepeated', values: { line: String(line) } } };

    const holder = row.email ? emailHolders.get(row.email) : undefined;
    if (holder && holder !== member) {
      planned.email = null;
      planned.warning = {
        code: 'rowEmailRepeated',
        values: { email: row.email ?? '', name: holder.name ?? '' },
      };
    } else if (row.email && !member?.hasJoined) emailHolders.set(row.email, member ?? planned);

    if (member) {
      linesOfMembers.set(member, row.line);
      compare(planned, member);
    } else {
      planned.action = 'add';
      for (const key of keysOf(personOf(row), spellingOf)) added.set(key, planned);
    }
    return planned;
  });
}
