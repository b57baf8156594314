import type { FamilyRequest, LikelyEntry } from '../../../shared/community/family/contract.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { readToday } from '../../core/association/queries.ts';
import { differ } from '../../core/people/differ.ts';
import { type People, peopleSeenBy, type SeenPerson } from '../../core/people/policy.ts';
import { presentPeople } from '../../core/people/presenters.ts';
import { readFormerMembers } from '../../core/roll/former-members.ts';
import { isLikelySame } from '../../core/roll/names.ts';
import { pageOf } from '../../platform/db/paging.ts';
import { findRow } from '../../platform/db/rows.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { mayMerge } from './decisions.ts';
import { openRequests } from './requests.ts';
import type { Request } from './tables.ts';

const MOST_LIKELY = 3;

/** The same name, with nothing that tells the two apart. Those on the same phone or in the same household lead. */
async function likelyEntries(people: People, addition: SeenPerson): Promise<LikelyEntry[]> {
  // One of the two may lack a middle name.
  const words = addition.name.split(' ');
  const namesakes = await people
    .selectAll()
    .where(matchesSearch('nameKey', `${words[0]} ${words.at(-1)}`))
    .execute();
  const yearOf = ({ birthDate }: SeenPerson): number => Number(birthDate?.slice(0, 4));
  const signs = ({ phone, householdId }: SeenPerson): number =>
    Number(!!phone && phone === addition.phone) + Number(householdId === addition.householdId);
  return namesakes
    .filter(({ id, gender }) => id !== addition.id && !differ(gender, addition.gender))
    .filter((entry) => !(Math.abs(yearOf(entry) - yearOf(addition)) > 2))
    .filter(({ name, birthName }) => [name, birthName].some((one) => one && isLikelySame(one, addition.name)))
    .sort((one, other) => signs(other) - signs(one))
    .slice(0, MOST_LIKELY)
    .map((entry) => ({ ...entry, mayMerge: mayMerge(addition, entry) }));
}

async function nameOfGuardian(people: People, { guardianId }: SeenPerson): Promise<string | null> {
  return (
    (
      await people
        .select('name')
        .where('id', '=', guardianId ?? '')
        .executeTakeFirst()
    )?.name ?? null
  );
}

export async function listRequests(
  db: Db,
  query: { page?: number | undefined; person?: string | undefined },
): Promise<TablePage<FamilyRequest>> {
  const open = query.person ? openRequests(db).where('personId', '=', query.person) : openRequests(db);
  const page = await pageOf(
    open,
    [
      ['createdAt', 'asc'],
      ['id', 'asc'],
    ],
    query.page,
  );
  const [today, formerMembers] = [await readToday(db), await readFormerMembers(db)];
  const people = peopleSeenBy(db, { as: 'committee' }, today);

  async function present(request: Request): Promise<FamilyRequest> {
    const seen = await people.selectAll().where('id', '=', request.personId).executeTakeFirstOrThrow();
    const [person = notFound()] = await presentPeople(db, [seen], today);
    const { name, email, phone } = seen;
    return {
      ...request,
      person,
      householdNumber: seen.householdNumber,
      askedBy: (await findRow(db, 'accounts', { id: request.askedById ?? '' }))?.name ?? null,
      isOwn: request.isOwn === 1,
      guardianName: await nameOfGuardian(people, seen),
      likely: request.kind === 'addition' ? await likelyEntries(people, seen) : [],
      isFormerMember:
        request.kind !== 'erasure' &&
        !!(seen.leftAt ?? formerMembers.find({ name, email, phones: phone ? [phone] : [] })),
    };
  }
  const rows: FamilyRequest[] = [];
  for (const request of page.rows) rows.push(await present(request));
  return { ...page, rows };
}
