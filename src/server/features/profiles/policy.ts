import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Details } from '../../../shared/contract/profile-details.ts';
import type { Account, Db, Row, Tables } from '../../platform/db/tables.ts';
import { findViewer, type Viewer } from '../../platform/http/caller.ts';
import { notFound } from '../../platform/http/problem.ts';

/** The one condition for which profiles a viewer may see. Lists, single reads and photos all use it. */
export function visibleTo(
  viewer: Viewer,
): (eb: ExpressionBuilder<Tables, 'profiles'>) => Expression<SqlBool> {
  return (eb) =>
    eb.and([
      eb('profiles.gender', '=', viewer.gender === 'Male' ? 'Female' : 'Male'),
      eb('profiles.review', '=', 'approved'),
      eb('profiles.availability', '=', 'open'),
      eb(
        'profiles.id',
        'not in',
        eb.selectFrom('profiles as own').select('own.id').where('own.accountId', '=', viewer.accountId),
      ),
    ]);
}

export async function isVisible(db: Db, viewer: Viewer, profileId: string): Promise<boolean> {
  const visible = db.selectFrom('profiles').select('id').where('id', '=', profileId).where(visibleTo(viewer));
  return (await visible.executeTakeFirst()) !== undefined;
}

/** In what capacity a caller sees a profile. An admin who is also looking for a match has a viewer too. */
export interface Audience {
  isOwner: boolean;
  isAdmin: boolean;
  viewer: Viewer | undefined;
}

type ProfileState = Pick<Row<'profiles'>, 'id' | 'accountId' | 'review'>;

/** Answers "not found" to anyone who may not see the profile. A draft is its owner's alone. */
export async function audienceOf(
  db: Db,
  caller: Account,
  profile: ProfileState,
  as?: string,
): Promise<Audience> {
  const isOwner = profile.accountId === caller.id;
  const isAdmin = caller.role === 'admin' && profile.review !== 'draft';
  const looking = isOwner ? undefined : await findViewer(db, caller.id, as);
  const viewer = looking && (await isVisible(db, looking, profile.id)) ? looking : undefined;
  if (profile.review === 'deleted' || !(isOwner || isAdmin || viewer)) notFound();
  return { isOwner, isAdmin, viewer };
}

export function mayEdit({ isOwner, isAdmin }: Audience): boolean {
  return isOwner || isAdmin;
}

export function seesContacts(audience: Audience, details: Details): boolean {
  return mayEdit(audience) || details.contactAudience === 'subscribers';
}

export function hasLockedFields({ isAdmin }: Audience, { review }: ProfileState): boolean {
  return !isAdmin && (review === 'approved' || review === 'suspended');
}
