import type { Listing } from '../../../shared/community/directory/contract.ts';
import { isChildOn } from '../../../shared/core/people/person.ts';
import { relativeIdsOf } from '../../../shared/core/people/relations.ts';
import { readToday } from '../../core/association/queries.ts';
import { peopleSeenBy, type Viewer } from '../../core/people/policy.ts';
import { hasJoined, kinshipsOf, readPerson, readPersonOfAccount } from '../../core/people/queries.ts';
import type { Person } from '../../core/people/tables.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Caller } from '../../platform/http/caller.ts';
import { notFound } from '../../platform/http/problem.ts';

/** A person, and how the caller stands to them. */
export interface Standing {
  person: Person;
  own: Person;
  role: NonNullable<Listing['decidesAs']>;
  isChild: boolean;
}

export function managesRegister(caller: Caller): boolean {
  return caller.permissions.includes('register.manage');
}

/** Anyone whom the policy shows the caller neither as family nor as the committee is not found. */
export async function readStanding(db: Db, caller: Caller, idOrMe: string): Promise<Standing> {
  const own = await readPersonOfAccount(db, caller.id);
  const id = idOrMe === 'me' ? own.id : idOrMe;
  const today = await readToday(db);
  const family: Viewer = { as: 'family', person: own };
  const isFamily = await peopleSeenBy(db, family, today).select('id').where('id', '=', id).executeTakeFirst();
  if (!isFamily && !managesRegister(caller)) notFound();
  const person = await readPerson(db, id);
  const role = id === own.id ? 'self' : isFamily ? 'relative' : 'committee';
  return { person, own, role, isChild: isChildOn(today, person) };
}

/** A roll links a child to the head alone, so the husband or wife of a parent counts too. */
async function isParent(db: Db, { person, own }: Standing): Promise<boolean> {
  const links = await kinshipsOf(db, [person.id, own.id]);
  const parents = [person.guardianId, ...relativeIdsOf(person.id, 'parent', links)];
  return [own.id, ...relativeIdsOf(own.id, 'spouse', links)].some((id) => parents.includes(id));
}

/** Why the caller may not choose what this person shows. */
export async function refusalOf(db: Db, standing: Standing): Promise<Listing['refusal']> {
  const { person, role, isChild } = standing;
  if (role === 'self') return null;
  if (!person.confirmedAt || person.deathRecordedAt) return 'listingNeedsMember';
  if (await hasJoined(db, person)) return 'listingIsTheirOwn';
  if (person.leftAt && role === 'relative') return 'listingAfterLeaving';
  return isChild && !(role === 'relative' && (await isParent(db, standing))) ? 'listingNeedsParent' : null;
}

/** Who may answer for someone without a log-in: the caller, or another adult of the household. */
export async function vouchersFor(db: Db, { person, own }: Standing): Promise<Listing['vouchers']> {
  const today = await readToday(db);
  const household = await peopleSeenBy(db, { as: 'committee' }, today)
    .select(['id', 'name', 'birthDate', 'guardianConsentAt'])
    .where('householdId', '=', person.householdId)
    .where('id', '!=', person.id)
    .where('confirmedAt', 'is not', null)
    .where('deathRecordedAt', 'is', null)
    .orderBy('nameKey')
    .execute();
  return [own, ...household.filter((one) => !isChildOn(today, one))];
}
