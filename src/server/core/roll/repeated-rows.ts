import { differ } from '../people/differ.ts';
import { rowDigestOf } from './import-records.ts';
import { spellingOf } from './names.ts';
import type { RollRow } from './roll-row.ts';

export type Signs = Record<'gender' | 'birthDate' | 'memberNumber', string | null | undefined>;

/** Nearer birth years than this may be a correction. Further ones are a grandfather and his namesake. */
const GENERATION = 15;

export function signsOf({ details, guessed }: RollRow): Signs {
  const { gender, birthDate, memberNumber } = { ...guessed, ...details };
  return { gender, birthDate, memberNumber };
}

/** Whether two of one name are plainly not one person, even with one phone. */
export function areTwoPeople(one: Signs, other: Signs): boolean {
  const yearOf = ({ birthDate }: Signs): number => Number.parseInt(birthDate ?? '', 10);
  const isSameBirth = one.birthDate && one.birthDate === other.birthDate;
  const isSameNumber = one.memberNumber && one.memberNumber === other.memberNumber;
  if (isSameBirth && isSameNumber) return false;
  return (
    Math.abs(yearOf(one) - yearOf(other)) >= GENERATION ||
    (differ(one.gender, other.gender) && !isSameBirth && !isSameNumber)
  );
}

function isListedTwice(one: RollRow, other: RollRow): boolean {
  const differs = (signOf: (row: RollRow) => unknown): boolean => differ(signOf(one), signOf(other));
  return !(
    areTwoPeople(signsOf(one), signsOf(other)) ||
    one.deceased !== other.deceased ||
    differs(({ username }) => username) ||
    differs(({ entry }) => entry?.id) ||
    differs(({ details }) => details.birthDate) ||
    differs(({ details }) => details.memberNumber) ||
    (one.family === other.family && differs(({ relation }) => relation?.relation))
  );
}

/** Refuses a second row for one person, and gives each row the digest by which a later import knows it again. */
export function markRepeats(rows: RollRow[]): void {
  const earlier = new Map<string, RollRow>();
  const times = new Map<string, number>();
  const firstNames = new Map<unknown, string | null>();
  for (const row of rows) {
    const { name, phone, email, family, details, home, entry } = row;
    if (family && !firstNames.has(family)) firstNames.set(family, name);
    const spelling = spellingOf(name ?? '');
    const whereabouts = [family?.number, firstNames.get(family), home.address];
    const digest = rowDigestOf(
      spelling,
      phone,
      email,
      row.username,
      details.memberNumber,
      details.birthDate,
      whereabouts,
    );
    // Namesakes of whom nothing else is known are told apart by their order.
    const time = times.get(digest) ?? 0;
    times.set(digest, time + 1);
    row.digest = entry ? rowDigestOf(entry.id) : `${digest}${time || ''}`;
    if (row.problem) continue;

    const contacts = [email, ...row.phones].filter(Boolean);
    const signs = contacts.length > 0 ? contacts : [family ? `in ${family.key}` : home.address];
    const keys = [...signs, details.memberNumber, entry?.id]
      .filter(Boolean)
      .map((sign) => `${spelling}|${sign}`);
    const first = keys.map((key) => earlier.get(key)).find((other) => other && isListedTwice(other, row));
    if (first) row.problem = { code: 'rowRepeated', values: { line: String(first.line) } };
    else for (const key of keys) earlier.set(key, row);
  }
}
