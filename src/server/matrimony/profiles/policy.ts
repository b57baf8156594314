import type { Expression, SqlBool } from 'kysely';
import type { audiences } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { type Fragment, fragment, rowByRow, rowsOf } from '../../platform/db/fragment.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Viewer } from './viewer.ts';
import { findRequestedViewer, readViewer } from './viewer.ts';

// The one policy for what a viewer may see of a profile. Every list, count, read and photo goes through it.

type Condition = Fragment<SqlBool>;

/** Written out, so that both databases can tell that the list indexes apply. */
export const isListed: Condition = fragment`profiles.review = 'approved' and profiles.availability = 'open'`;

/** Leaves out the account's own profiles, its relatives', and those of anyone with a block either way. */
export function notHiddenFrom(accountId: string): Condition {
  return fragment`profiles.id not in (
    select hidden.id from (
      select cast(${accountId} as text) as id
      union all select "blockedId" from blocks where "accountId" = ${accountId}
      union all select "accountId" from blocks where "blockedId" = ${accountId}
      union all select id from accounts where "familyId" = (select "familyId" from accounts where id = ${accountId})
    ) as apart cross join profiles as hidden where hidden."accountId" = apart.id
  )`;
}

/** For a query that goes through all the profiles that a viewer may see, by one of the list indexes. */
export function allVisibleTo(viewer: Pick<Viewer, 'accountId' | 'gender'>): Condition {
  const gender = viewer.gender === 'Male' ? 'Female' : 'Male';
  return fragment`profiles.gender = ${gender} and ${isListed} and ${notHiddenFrom(viewer.accountId)}`;
}

/** For a query that reaches its profiles by their ids. */
export function visibleTo(viewer: Pick<Viewer, 'accountId' | 'gender'>): Expression<SqlBool> {
  return rowByRow(allVisibleTo(viewer));
}

/** Whether an interest runs between the profile and the viewer, with a condition for each direction. */
function hasInterest(viewer: Viewer, fromThem: Condition, fromViewer: Condition): Condition {
  return fragment`(
    exists (select 1 from interests where "fromId" = profiles.id and "toId" = ${viewer.id} and ${fromThem})
    or exists (select 1 from interests where "fromId" = ${viewer.id} and "toId" = profiles.id and ${fromViewer})
  )`;
}

const isAccepted: Condition = fragment`status = 'accepted'`;

function isLive(): Condition {
  return fragment`(${isAccepted} or (status = 'pending' and "lapsesAt" > coalesce("heldSince", ${new Date().toISOString()})))`;
}

/** Everyone, or those whom the owner accepted or wrote to. */
export function showsPhotosTo(viewer: Viewer): Condition {
  return fragment`("photoAudience" = 'subscribers' or ${hasInterest(viewer, isLive(), isAccepted)})`;
}

function showsContactsTo(viewer: Viewer): Condition {
  return fragment`("contactAudience" = 'subscribers' or ${hasInterest(viewer, isAccepted, isAccepted)})`;
}

function keepsAddressesFrom({ accountId }: Viewer): Condition {
  return fragment`exists (
    select 1 from "keptAddresses" as kept join accounts on accounts.id = kept."accountId"
    where kept."profileId" = profiles.id and (
      accounts.id = ${accountId} or accounts."familyId" = (select "familyId" from accounts where id = ${accountId})
    )
  )`;
}

/** Which of the parts that an owner can withhold are shown. */
export interface Visibility {
  photos: boolean;
  contacts: boolean;
  addresses: boolean;
}

const EVERYTHING: Visibility = { photos: true, contacts: true, addresses: true };

/** Nothing, if the viewer may not see the profile at all. */
export async function visibilityOf(
  db: Db,
  viewer: Viewer,
  profileId: string,
): Promise<Visibility | undefined> {
  const [row] = await rowsOf<Record<'photos' | 'contacts' | 'keeps', SqlBool>>(
    db,
    fragment`select ${showsPhotosTo(viewer)} as photos, ${showsContactsTo(viewer)} as contacts, ${keepsAddressesFrom(viewer)} as keeps
      from profiles where id = ${profileId} and ${visibleTo(viewer)}`,
  );
  return row && { photos: !!row.photos, contacts: !!row.contacts, addresses: !!row.contacts && !row.keeps };
}

/** For a write. The viewer was chosen before it began, and may have been paused or suspended since. */
export async function requireVisible(db: Db, viewer: Viewer, profileId: string): Promise<void> {
  if (!(await visibilityOf(db, await readViewer(db, viewer.accountId, viewer.id), profileId))) notFound();
}

/** In what capacity a caller sees a profile. An admin who is also looking for a match has a viewer too. */
export interface Audience {
  isOwner: boolean;
  isAdmin: boolean;
  viewer: Viewer | undefined;
  sees: Visibility;
}

type ProfileState = Pick<Row<'profiles'>, 'id' | 'accountId' | 'review'>;

/** Answers "not found" to anyone who may not see the profile. A draft is its owner's alone. */
export async function audienceOf(
  db: Db,
  caller: Account,
  profile: ProfileState,
  as?: string,
): Promise<Audience> {
  if (profile.review === 'deleted') notFound();
  const isOwner = profile.accountId === caller.id;
  const isAdmin = caller.role === 'admin' && profile.review !== 'draft';
  const looking = isOwner && !as ? undefined : await findRequestedViewer(db, caller.id, as);
  const sight = looking && (await visibilityOf(db, looking, profile.id));
  const sees = isOwner || isAdmin ? EVERYTHING : (sight ?? notFound());
  return { isOwner, isAdmin, viewer: sight && looking, sees };
}

/** "See as others do": any subscriber, or a family whose interest was accepted. */
export function previewAudience(profile: Row<'profiles'>, who: (typeof audiences)[number]): Audience {
  const contacts = who === 'accepted' || profile.contactAudience === 'subscribers';
  const photos = who === 'accepted' || profile.photoAudience === 'subscribers';
  return {
    isOwner: false,
    isAdmin: false,
    viewer: undefined,
    sees: { photos, contacts, addresses: contacts },
  };
}

export function mayEdit({ isOwner, isAdmin }: Audience): boolean {
  return isOwner || isAdmin;
}

export function hasLockedFields({ isAdmin }: Audience, { review }: ProfileState): boolean {
  return !isAdmin && (review === 'approved' || review === 'suspended');
}
