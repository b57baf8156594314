import type { Expression, SqlBool } from 'kysely';
import type { OwnProfile } from '../../../shared/core/accounts/contract.ts';
import { type Stage, stageOf } from '../../../shared/matrimony/profiles/stages.ts';
import { fold } from '../../../shared/platform/text.ts';
import { columns, type Fragment, fragment, rowsOf } from '../../platform/db/fragment.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';

/** A column of the payment that counts for a profile: the one that stands, or else the latest. */
export function paymentOfProfile<Column extends 'status' | 'reason'>(
  column: Column,
): Fragment<Row<'payments'>[Column] | null> {
  return fragment`(
    select ${columns(`payments.${column}`)} from payments where payments."profileId" = profiles.id
    order by payments.status not in ('underReview', 'approved'), payments."createdAt" desc limit 1
  )`;
}

export interface StoredProfile extends Row<'profiles'> {
  stage: Stage;
}

export async function readProfile(db: Db, id: string): Promise<StoredProfile> {
  const [profile = notFound()] = await rowsOf<
    Row<'profiles'> & { payment: Row<'payments'>['status'] | null }
  >(db, fragment`select *, ${paymentOfProfile('status')} as payment from profiles where id = ${id}`);
  return Object.assign(profile, { stage: stageOf(profile.review, profile.payment) });
}

export async function readOwnProfile(db: Db, owner: Account, id: string): Promise<StoredProfile> {
  const profile = await readProfile(db, id);
  return profile.accountId === owner.id ? profile : notFound();
}

export function readOwner(db: Db, profile: Pick<StoredProfile, 'accountId'>): Promise<Account> {
  return db.selectFrom('accounts').selectAll().where('id', '=', profile.accountId).executeTakeFirstOrThrow();
}

export async function listOwnProfiles(db: Db, accountId: string): Promise<OwnProfile[]> {
  const profiles = await db
    .selectFrom('profiles')
    .select(['id', 'name', 'number', 'availability', 'pausesAt', 'review', 'reviewReason'])
    .select([paymentOfProfile('status').as('payment'), paymentOfProfile('reason').as('paymentReason')])
    .where('accountId', '=', accountId)
    .orderBy('createdAt')
    .execute();
  return profiles.map(({ review, reviewReason, payment, paymentReason, ...profile }) => ({
    ...profile,
    payment,
    stage: stageOf(review, payment),
    reason: stageOf(review, payment) === 'paymentRejected' ? paymentReason : reviewReason,
  }));
}

export function listPhotos(db: Db, profileId: string): Promise<Row<'photos'>[]> {
  return rowsOf(db, fragment`select * from photos where "profileId" = ${profileId} order by position`);
}

type PhotoOfProfile = Pick<Row<'profiles'>, 'id' | 'accountId' | 'review'> & { file: string };

/** A photo's file, and what the policy needs to know of its profile. */
export async function readPhotoOfProfile(db: Db, photoId: string): Promise<PhotoOfProfile> {
  const [photo = notFound()] = await rowsOf<PhotoOfProfile>(
    db,
    fragment`select file, profiles.id, "accountId", review
      from photos join profiles on profiles.id = photos."profileId" where photos.id = ${photoId}`,
  );
  return photo;
}

export async function findShortlistEntry(
  db: Db,
  profileId: string,
  targetId: string,
): Promise<Row<'shortlist'> | undefined> {
  const [entry] = await rowsOf<Row<'shortlist'>>(
    db,
    fragment`select * from shortlist where "profileId" = ${profileId} and "targetId" = ${targetId}`,
  );
  return entry;
}

/** Reads `1042`, `#1042`, `No. 1042` and `१०४२`. */
export function hasProfileNumber(text: string): Expression<SqlBool> {
  const number = /^(?:#|no\.?|profile)? ?(\d{4,8})$/.exec(fold(text))?.[1];
  return number ? fragment`number = ${Number(number)}` : fragment`false`;
}
