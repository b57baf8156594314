import { type Sign, signs } from '../../../shared/community/duplicates/contract.ts';
import { differ } from '../../core/people/differ.ts';
import type { SeenPerson } from '../../core/people/policy.ts';
import { type SoundedName, soundAlike } from '../../core/roll/names.ts';

export const candidateColumns = [
  'id',
  'name',
  'birthName',
  'gender',
  'birthDate',
  'phone',
  'email',
  'memberNumber',
  'householdId',
  'headId',
  'statedRelation',
  'statedToId',
  'deathRecordedAt',
] as const;

export interface Candidate extends Pick<SeenPerson, (typeof candidateColumns)[number]> {
  /** Their name, and their name before marriage. */
  names: SoundedName[];
  parentIds: string[];
  /** Their parents and spouses. */
  relativeIds: string[];
}

/** A year that was worked out from an age can be this far off. */
const YEARS_APART = 2;

export function valuesOf(person: Candidate, sign: Sign): string[] {
  if (sign === 'parent') return person.parentIds;
  const value = person[sign === 'household' ? 'householdId' : sign];
  // Too many share a year of birth.
  return !value || (sign === 'birthDate' && value.length === 4) ? [] : [value];
}

function relationOf({ id, headId, statedRelation, statedToId }: Candidate): string | null {
  if (id === headId) return 'head';
  return statedToId === headId && statedRelation !== 'other' ? statedRelation : null;
}

/** Such as a son who has his father's name and phone, or twins whose names sound alike. */
function areKnownApart(one: Candidate, other: Candidate): boolean {
  const [year = 0, otherYear = 0] = [one, other].map(({ birthDate }) => Number(birthDate?.slice(0, 4)));
  return (
    differ(one.gender, other.gender) ||
    Math.abs(year - otherYear) > YEARS_APART ||
    one.relativeIds.includes(other.id) ||
    other.relativeIds.includes(one.id) ||
    (one.householdId === other.householdId && differ(relationOf(one), relationOf(other)))
  );
}

/** What the two share besides a name. It is empty unless they may be one person. */
export function signsOfOnePerson(one: Candidate, other: Candidate): Sign[] {
  if (areKnownApart(one, other)) return [];
  if (!one.names.some((name) => other.names.some((otherName) => soundAlike(name, otherName)))) return [];
  const shared = signs.filter((sign) =>
    valuesOf(one, sign).some((value) => valuesOf(other, sign).includes(value)),
  );
  // A boy is often named after his late grandfather, whose home and phone he has too.
  const isOneDead = !one.deathRecordedAt !== !other.deathRecordedAt;
  return isOneDead && !shared.includes('birthDate') ? [] : shared;
}
