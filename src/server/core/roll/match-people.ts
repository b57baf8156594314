import { wholeDate } from '../../../shared/core/people/person.ts';
import { fold } from '../../../shared/platform/text.ts';
import { groupBy } from '../../platform/group-by.ts';
import { differ } from '../people/differ.ts';
import { aliasesOf } from './import-records.ts';
import { matchMembers } from './match-members.ts';
import { bareSpellingOf, soundOf } from './names.ts';
import type { KnownPerson, Register } from './register-state.ts';
import { areTwoPeople, type Signs, signsOf } from './repeated-rows.ts';
import { readName } from './roll-names.ts';
import type { RollRow } from './roll-row.ts';

type Sign = string | null | undefined;

/** A row or an entry, as far as it helps to tell who someone is. */
interface Description extends Signs {
  names: string[];
  contacts: Sign[];
  familyNumber: Sign;
  address: Sign;
  headName: Sign;
  householdId: Sign;
}

const withName = ({ names }: Description, ...signs: Sign[]): string[] =>
  signs.flatMap((sign) => (sign ? names.map((name) => `${name}|${sign}`) : []));

/** Where the sign is one that strangers can share, nothing else may disagree. */
function disagree(one: Description, other: Description): boolean {
  return (
    differ(one.birthDate?.slice(0, 4), other.birthDate?.slice(0, 4)) ||
    (['memberNumber', 'address'] as const).some((sign) => differ(one[sign], other[sign])) ||
    differ(one.contacts[0], other.contacts[0])
  );
}

function describeRow(row: RollRow, head: RollRow | undefined): Description {
  const address = head?.home.address ?? row.home.address;
  return {
    ...signsOf(row),
    names: [bareSpellingOf(row.name ?? '')],
    contacts: [row.phone, row.email, ...row.phones],
    familyNumber: row.family?.number,
    address: address && fold(address),
    headName: head && head !== row ? bareSpellingOf(head.name ?? '') : undefined,
    householdId: undefined,
  };
}

function describeEntries({ people, households }: Register): Map<KnownPerson, Description> {
  const names = new Map(people.map(({ person }) => [person.id, bareSpellingOf(person.name)]));
  return new Map(
    people.map((entry) => {
      const { id, name, birthName, gender, birthDate, memberNumber, phone, email, householdId } =
        entry.person;
      const household = households.get(householdId ?? '');
      const description = {
        names: [names.get(id) ?? '', ...(birthName ? [bareSpellingOf(birthName)] : [])],
        gender: gender ?? readName(name).gender,
        birthDate,
        memberNumber,
        contacts: [phone, email],
        familyNumber: household?.number,
        address: household?.address && fold(household.address),
        headName: names.get(household?.headId ?? ''),
        householdId,
      };
      return [entry, description];
    }),
  );
}

/** Whom an export names by id, whom an earlier import took the row for, or into whom its entry was merged. */
function remembered(rows: RollRow[], people: KnownPerson[]): (KnownPerson | undefined)[] {
  const byId = new Map(people.map((entry) => [entry.person.id, entry]));
  const byDigest = new Map(
    people.flatMap((entry) => entry.records.map(({ rowDigest }) => [rowDigest, entry])),
  );
  const hasMerges = people.some(({ records }) => records.some(({ isMerged }) => isMerged));
  return rows.map(({ entry, digest, name, phone, email }) => {
    const aliases = hasMerges && !entry ? aliasesOf(undefined, name ?? '', [phone, email]) : [];
    return byId.get(entry?.id ?? '') ?? [digest, ...aliases].map((key) => byDigest.get(key)).find(Boolean);
  });
}

/** The entry of each row. A name is never enough where anything could tell two people apart. */
export function matchPeople(rows: RollRow[], register: Register): (KnownPerson | undefined)[] {
  let matched = remembered(rows, register.people);
  const isOpen = (index: number): boolean => !matched[index] && rows[index]?.problem?.code !== 'rowRepeated';
  if (!rows.some((_, index) => isOpen(index))) return matched;

  const families = groupBy(rows, ({ family }) => [family?.key ?? null]);
  const headOf = ({ family }: RollRow): RollRow | undefined => families.get(family?.key ?? '')?.[0];
  const described = rows.map((row) => describeRow(row, headOf(row)));
  const entries = describeEntries(register);

  function matchBy(
    keysOf: (one: Description) => string[],
    isRefuted: (row: Description, entry: Description) => boolean = () => false,
  ): void {
    const taken = new Set(matched);
    const free = [...entries].filter(([entry]) => !taken.has(entry));
    const byKey = groupBy(free, ([, description]) => keysOf(description));
    for (const [index, row] of described.entries()) {
      if (!isOpen(index) || free.length === 0) continue;
      const fitting = keysOf(row)
        .flatMap((key) => byKey.get(key) ?? [])
        .filter(([entry, one]) => !taken.has(entry) && !areTwoPeople(row, one) && !isRefuted(row, one));
      const [entry] =
        fitting.find(([{ username }]) => username === rows[index]?.username) ??
        fitting.find(([{ name }]) => name === rows[index]?.name) ??
        fitting[0] ??
        [];
      matched[index] = entry;
      taken.add(entry);
    }
  }

  matchBy((one) => withName(one, one.memberNumber));
  matchBy((one) => withName(one, ...one.contacts));
  matched = matchByContact(rows, register.people, matched, (index, entry) => {
    const [row, one] = [described[index], entries.get(entry)];
    return row !== undefined && one !== undefined && isOpen(index) && !areTwoPeople(row, one);
  });
  matchBy((one) =>
    one.memberNumber ? withName({ ...one, names: one.names.map(soundOf) }, one.memberNumber) : [],
  );
  matchBy(
    (one) => withName(one, wholeDate(one.birthDate)),
    (row, entry) => differ(row.memberNumber, entry.memberNumber),
  );
  matchBy((one) => withName(one, one.address, one.familyNumber, one.headName), disagree);

  // Those who were found tell which household the rest of their family is in.
  const homes = new Map<Sign, Sign>();
  for (const [index, { family }] of rows.entries())
    if (family && !homes.get(family.key)) homes.set(family.key, matched[index]?.person.householdId);
  for (const [index, row] of described.entries()) row.householdId = homes.get(rows[index]?.family?.key);
  matchBy((one) => withName(one, one.householdId));

  const isBare = (one: Description): boolean =>
    ![...one.contacts, one.address, one.familyNumber, one.headName, one.birthDate, one.memberNumber].some(
      Boolean,
    );
  matchBy(
    ({ names }) => names,
    (row, entry) => !isBare(entry) && !(isBare(row) && !entry.householdId),
  );
  return matched;
}

/** By a username, or by a name that only sounds the same, with a contact. It finds a second row for one member too. */
function matchByContact(
  rows: RollRow[],
  people: KnownPerson[],
  matched: (KnownPerson | undefined)[],
  fits: (index: number, entry: KnownPerson) => boolean,
): (KnownPerson | undefined)[] {
  const reachable = people.filter(({ username, phone, email }) => username || phone || email);
  return matchMembers(rows, reachable, matched).map((entry, index) => {
    const row = rows[index];
    const isReachable = row?.phone || row?.email || row?.username;
    return matched[index] ?? (entry && isReachable && fits(index, entry) ? entry : undefined);
  });
}
