import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import { peopleSeenBy, type SeenPerson } from '../../core/people/policy.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { type ClassFinder, classFinder, type DuesClass } from './classes.ts';

/** A person or a household that is in a class. */
export interface Holder {
  /** The person's id, or the household's. */
  holderId: string;
  duesClass: DuesClass;
  /** The person, or the head. */
  personId: string;
  name: string;
  householdId: string | null;
  memberIds: string[];
  /** The roll's "paid up to", which needs no receipt. */
  rollYear: number | null;
  joinedYear: number;
  /** The entries that name the class. What they paid before they had a household counts for it. */
  enrolledIds: string[];
}

/** Narrows a query to these people and everyone in their households. */
export interface Scope {
  personIds: string[];
}

const columns = ['id', 'name', 'householdId', 'memberClass', 'paidUpTo', 'joinedOn', 'confirmedAt'] as const;
type Entry = Pick<SeenPerson, (typeof columns)[number] | 'headId'> & { goneOn: string | null };

function readEntries(db: Db, day: string, scope: Scope | undefined): Promise<Entry[]> {
  const everyone = peopleSeenBy(db, { as: 'committee' }, day)
    .select(columns)
    .select((eb) => ['headId', eb.fn.coalesce('leftAt', 'diedOn', 'deathRecordedAt').as('goneOn')])
    .where('confirmedAt', 'is not', null);
  if (!scope) return everyone.execute();
  const ids = ['', ...scope.personIds];
  const homes = db.selectFrom('people').select('householdId').where('id', 'in', ids);
  return everyone.where((eb) => eb.or([eb('id', 'in', ids), eb('householdId', 'in', homes)])).execute();
}

/** A date that is only a year counts from its first day. */
function isMemberOn(day: string, { joinedOn, goneOn }: Entry): boolean {
  return (joinedOn ?? '') <= day && (!goneOn || goneOn.slice(0, 10) > day);
}

function joinedYearOf({ joinedOn, confirmedAt }: Entry): number {
  return joinedOn?.length === 4 ? Number(joinedOn) : financialYearOf(joinedOn ?? confirmedAt ?? '');
}

function recordOf(enrolled: Entry[]): Pick<Holder, 'rollYear' | 'joinedYear' | 'enrolledIds'> {
  return {
    enrolledIds: enrolled.map(({ id }) => id),
    rollYear: Math.max(...enrolled.map(({ paidUpTo }) => Number(paidUpTo?.slice(0, 4) ?? 0))) || null,
    joinedYear: Math.min(...enrolled.map(joinedYearOf)),
  };
}

/** A roll often names the class beside the head alone. It stays the household's when that person dies or steps down. */
function householdHolder(id: string, entries: Entry[], classOf: ClassFinder, day: string): Holder[] {
  const enrolled = entries.filter(({ memberClass }) => classOf(memberClass)?.per === 'household');
  const headAmong = (some: Entry[]): Entry | undefined =>
    some.find((entry) => entry.id === entry.headId) ?? some.toSorted((a, b) => a.id.localeCompare(b.id))[0];
  const duesClass = classOf(headAmong(enrolled)?.memberClass ?? null);
  if (!duesClass || enrolled.every(({ joinedOn }) => (joinedOn ?? '') > day)) return [];
  const members = entries.filter((entry) => isMemberOn(day, entry));
  const head = headAmong(members);
  if (!head) return [];
  const who = { personId: head.id, name: head.name, memberIds: members.map((member) => member.id) };
  return [{ holderId: id, householdId: id, duesClass, ...who, ...recordOf(enrolled) }];
}

/** Those who had joined by that day, and had neither died nor left. People come before households. */
export async function readHolders(
  db: Db,
  classes: DuesClass[],
  day: string,
  scope?: Scope,
): Promise<Holder[]> {
  if (classes.length === 0) return [];
  const [entries, classOf] = [await readEntries(db, day, scope), classFinder(classes)];
  const people = entries.flatMap((entry): Holder[] => {
    const { id, name, householdId } = entry;
    const duesClass = classOf(entry.memberClass);
    // Someone who has no household is one by themselves.
    if (!duesClass || (duesClass.per === 'household' && householdId) || !isMemberOn(day, entry)) return [];
    return [
      { holderId: id, personId: id, name, householdId, duesClass, memberIds: [id], ...recordOf([entry]) },
    ];
  });
  if (!classes.some(({ per }) => per === 'household')) return people;
  const homes = [...groupBy(entries, ({ householdId }) => [householdId])];
  return [...people, ...homes.flatMap(([id, inside]) => householdHolder(id, inside, classOf, day))];
}
