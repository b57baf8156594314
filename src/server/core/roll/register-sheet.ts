import { relations, relationTo } from '../../../shared/core/people/relations.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { type Cell, type Sheet, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import { readToday } from '../association/queries.ts';
import { fieldsSeenBy, type People, peopleSeenBy, type SeenPerson } from '../people/policy.ts';
import { readLinks, readOwnValues } from './register-queries.ts';

type Column = [heading: string, cell: (person: SeenPerson) => Cell];

const MEMBERSHIP = ['memberNumber', 'memberClass', 'joinedOn', 'paidUpTo'] as const;
type MembershipField = (typeof MEMBERSHIP)[number];

const COMMITTEE = { as: 'committee' } as const;
export const numerically = new Intl.Collator('en', { numeric: true }).compare;
const confirmed = (people: People): People => people.where('confirmedAt', 'is not', null);

/**
 * The register family by family, in a form that imports again unchanged. The ids carry the links between families.
 * Without a filter it holds everyone whom the committee has confirmed, and the dead among them.
 */
export async function registerSheet(
  db: Db,
  { say }: Translator,
  filter: (people: People) => People = confirmed,
): Promise<Sheet> {
  const people = await filter(peopleSeenBy(db, COMMITTEE, await readToday(db)))
    .selectAll()
    .execute();
  const fields = await fieldsSeenBy(db, COMMITTEE).selectAll().execute();
  const [values, links] = [await readOwnValues(db), await readLinks(db)];
  const accounts = await db.selectFrom('accounts').select(['id', 'username']).execute();
  const usernames = new Map(accounts.map(({ id, username }) => [id, username]));
  const linksFrom = groupBy(links.all, ({ personId }) => [personId]);

  const relationOf = new Map(
    people.map((person) => [person, relationTo(person.headId, person, links.around(person.householdId))]),
  );
  const rank = (person: SeenPerson): number => relations.indexOf(relationOf.get(person) ?? 'other');
  people.sort(
    (one, other) =>
      Number(!one.householdId) - Number(!other.householdId) ||
      numerically(one.householdNumber ?? '', other.householdNumber ?? '') ||
      rank(one) - rank(other) ||
      numerically(one.birthDate ?? '9999', other.birthDate ?? '9999') ||
      numerically(one.name, other.name),
  );

  const ofPerson = (
    field: 'name' | 'birthDate' | 'email' | 'occupation' | 'birthName' | 'birthGotra' | MembershipField,
  ): Column => [say(`labels.person.${field}`), (person) => person[field]];
  const relatives = (kind: 'parent' | 'spouse'): Column => [
    say(`sheets.${kind}Ids`),
    ({ id }) =>
      (linksFrom.get(id) ?? []).flatMap((link) => (link.kind === kind ? link.relativeId : [])).join(' '),
  ];
  function relationWord(person: SeenPerson): Cell {
    const relation = relationOf.get(person);
    return relation ? say(`people.relation.${relation}`, { gender: person.gender ?? 'other' }) : null;
  }
  return sheetOf(people, [
    [say('labels.household.number'), ({ householdNumber }) => householdNumber],
    ofPerson('name'),
    [say('labels.person.relation'), relationWord],
    [say('labels.person.gender'), ({ gender }) => gender && say(`people.gender.${gender}`)],
    ofPerson('birthDate'),
    [say('labels.account.phone'), ({ phone }) => phone && formatPhone(phone)],
    ofPerson('email'),
    ...(['address', 'area', 'city', 'nativePlace', 'gotra'] as const).map(
      (field): Column => [say(`labels.household.${field}`), (person) => person[field]],
    ),
    ...(['occupation', 'birthName', 'birthGotra', ...MEMBERSHIP] as const).map(ofPerson),
    [
      say('labels.person.diedOn'),
      ({ deathRecordedAt, diedOn }) => deathRecordedAt && (diedOn ?? say('sheets.diedSomeday')),
    ],
    [say('labels.account.username'), ({ accountId }) => usernames.get(accountId ?? '') ?? null],
    relatives('parent'),
    relatives('spouse'),
    // The import takes every column after this one as a field of the committee's own.
    [say('sheets.entryId'), ({ id }) => id],
    ...fields.map((field): Column => [field.label, ({ id }) => values.get(id)?.[field.id] ?? null]),
  ]);
}
