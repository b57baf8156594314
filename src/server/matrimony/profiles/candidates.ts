import { isChildOn, wholeDate } from '../../../shared/core/people/person.ts';
import {
  type Kinship,
  type Relation,
  relationTo,
  relativeIdsOf,
} from '../../../shared/core/people/relations.ts';
import type { Candidates } from '../../../shared/matrimony/profiles/contract.ts';
import type { Answers, managers } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { readToday } from '../../core/association/queries.ts';
import { peopleSeenBy, type SeenPerson } from '../../core/people/policy.ts';
import { kinshipsOf, readPersonOfAccount } from '../../core/people/queries.ts';
import { updateRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readOpenProfile } from './form.ts';

// Whom in the family register a profile may be for. No other profile is ever read here, and two may name one person,
// so that a relative cannot learn who has one already.

interface Family {
  ownerId: string;
  people: SeenPerson[];
  kinships: Kinship[];
}

/** By what the owner is to the candidate. */
const managerOf: Partial<Record<Relation, (typeof managers)[number]>> = {
  head: 'self',
  parent: 'parent',
  sibling: 'sibling',
};

function addressOf({ address, area, city }: SeenPerson): string | null {
  const rest = [area, city].filter((part) => part && !address?.includes(part));
  return address && [address, ...rest].join(', ');
}

/** A roll links a child only to the head, so a lone parent's only husband or wife is offered as the other. */
function parentIdsOf(id: string, kinships: Kinship[]): string[] {
  const linked = relativeIdsOf(id, 'parent', kinships);
  const spouses = linked.flatMap((parentId) => relativeIdsOf(parentId, 'spouse', kinships));
  return linked.length === 1 && spouses.length === 1 ? [...linked, ...spouses] : linked;
}

/** The candidate's own phone and e-mail are left out, since a profile's contacts go to strangers. */
function knownAnswers(person: SeenPerson, { ownerId, people, kinships }: Family): Answers {
  const parentIds = parentIdsOf(person.id, kinships);
  const parents = people.filter(({ id }) => parentIds.includes(id));
  const [father, mother] = ['Male', 'Female'].map((gender) => parents.find((one) => one.gender === gender));
  const livingFather = father?.deathRecordedAt ? undefined : father;
  const relation = parentIds.includes(ownerId)
    ? 'parent'
    : relationTo(person.id, { id: ownerId, statedRelation: null, statedToId: null }, kinships);
  const known: Partial<Record<keyof Answers, string | null | undefined>> = {
    name: person.name,
    gender: person.gender,
    managedBy: relation && (managerOf[relation] ?? 'relative'),
    location: person.city,
    residingAddress: addressOf(person),
    birthDate: wholeDate(person.birthDate),
    gotra: person.birthGotra ?? person.gotra,
    job: person.occupation,
    fathersName: father?.name,
    fathersProfession: father?.occupation,
    fathersAddress: livingFather && addressOf(livingFather),
    fathersPhone: livingFather?.phone && formatPhone(livingFather.phone),
    mothersName: mother?.name,
    mothersProfession: mother?.occupation,
    mothersGotra: mother?.birthGotra,
    nativePlace: person.nativePlace,
  };
  return Object.fromEntries(
    Object.entries(known).flatMap(([field, answer]) => (answer ? [[field, answer]] : [])),
  );
}

function livesWithSpouse({ id }: SeenPerson, { people, kinships }: Family): boolean {
  const spouseIds = relativeIdsOf(id, 'spouse', kinships);
  return people.some((one) => spouseIds.includes(one.id) && !one.deathRecordedAt);
}

/** The living adults of the owner's household, but not its couples, the youngest first. */
export async function listCandidates(db: Db, owner: Account, profileId: string): Promise<Candidates> {
  const profile = await readOpenProfile(db, owner, profileId);
  const own = await readPersonOfAccount(db, owner.id);
  const today = await readToday(db);
  const people = await peopleSeenBy(db, { as: 'family', person: own }, today)
    .selectAll()
    .where('householdId', 'is not', null)
    .execute();
  const family = {
    ownerId: own.id,
    people,
    kinships: await kinshipsOf(
      db,
      people.map(({ id }) => id),
    ),
  };
  const adults = people
    .filter(
      (person) => !person.deathRecordedAt && !isChildOn(today, person) && !livesWithSpouse(person, family),
    )
    .sort((one, other) => (other.birthDate ?? '').localeCompare(one.birthDate ?? ''));
  return {
    personId: adults.find(({ id }) => id === profile.personId)?.id ?? null,
    people: adults.map((person) => ({
      id: person.id,
      name: person.name,
      answers: knownAnswers(person, family),
    })),
  };
}

/** It is not logged, since the log is read outside matrimony. */
export async function chooseCandidate(
  tx: Transaction,
  owner: Account,
  profileId: string,
  personId: string | null,
): Promise<void> {
  const { people } = await listCandidates(tx.db, owner, profileId);
  if (personId && !people.some(({ id }) => id === personId)) throw new Problem(409, 'candidateGone');
  await updateRows(tx.db, 'profiles', { id: profileId }, { personId });
}
