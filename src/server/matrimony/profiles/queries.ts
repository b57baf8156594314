import type { AliasableExpression, Expression, SqlBool } from 'kysely';
import type { OwnProfile } from '../../../shared/matrimony/profiles/own-profile.ts';
import { type Stage, stageOf } from '../../../shared/matrimony/profiles/stages.ts';
import { fold } from '../../../shared/platform/text.ts';
import type { Account } from '../../core/accounts/tables.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { eb } from './expressions.ts';
import { isManagedBy, refusePartner } from './partner.ts';

/** A column of the payment that counts for a profile: the one that stands, or else the latest. */
export function paymentOfProfile<Column extends 'status' | 'reason'>(
  column: Column,
): AliasableExpression<Row<'payments'>[Column] | null> {
  return eb
    .selectFrom('payments')
    .select(`payments.${column}`)
    .whereRef('payments.subjectId', '=', 'profiles.id')
    .orderBy((payment) => payment('payments.status', 'not in', ['underReview', 'approved']))
    .orderBy('payments.createdAt', 'desc')
    .limit(eb.lit(1))
    .$asScalar()
    .$castTo();
}

export interface StoredProfile extends Row<'profiles'> {
  stage: Stage;
}

export async function readProfile(db: Db, id: string): Promise<StoredProfile> {
  const profile = await db
    .selectFrom('profiles')
    .selectAll()
    .select(paymentOfProfile('status').as('payment'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound());
  return Object.assign(profile, { stage: stageOf(profile.review, profile.payment) });
}

export async function readOwnProfile(db: Db, owner: Account, id: string): Promise<StoredProfile> {
  const profile = await readProfile(db, id);
  await refusePartner(db, profile, owner.id);
  return profile.accountId === owner.id ? profile : notFound();
}

export function readOwner(db: Db, profile: Pick<StoredProfile, 'accountId'>): Promise<Account> {
  return db.selectFrom('accounts').selectAll().where('id', '=', profile.accountId).executeTakeFirstOrThrow();
}

export async function listOwnProfiles(db: Db, accountId: string): Promise<OwnProfile[]> {
  return (await listManagedProfiles(db, accountId)).filter(({ sharing }) => sharing?.role !== 'partner');
}

/** Those that the account owns, and those that it runs as a partner. */
export async function listManagedProfiles(db: Db, accountId: string): Promise<OwnProfile[]> {
  const coManager = eb
    .selectFrom('accounts')
    .select('accounts.name')
    .where('accounts.id', 'in', [eb.ref('profiles.accountId'), eb.ref('profiles.partnerId')])
    .where('accounts.id', '!=', accountId);
  const profiles = await db
    .selectFrom('profiles')
    .select(['id', 'name', 'number', 'availability', 'pausesAt', 'withdrawnAt', 'review', 'reviewReason'])
    .select([paymentOfProfile('status').as('payment'), paymentOfProfile('reason').as('paymentReason')])
    .select(['gender', 'partnerId', coManager.as('coManager')])
    .where(isManagedBy(accountId))
    .orderBy('createdAt')
    .execute();
  return profiles.map(
    ({ review, reviewReason, payment, paymentReason, withdrawnAt, partnerId, coManager, ...profile }) => ({
      ...profile,
      ...(withdrawnAt && { isWithdrawn: true }),
      ...(coManager !== null && {
        sharing: { role: partnerId === accountId ? 'partner' : 'owner', with: coManager },
      }),
      payment,
      stage: stageOf(review, payment),
      reason: stageOf(review, payment) === 'paymentRejected' ? paymentReason : reviewReason,
    }),
  );
}

export function listPhotos(db: Db, profileId: string): Promise<Row<'photos'>[]> {
  return db.selectFrom('photos').selectAll().where('profileId', '=', profileId).orderBy('position').execute();
}

type PhotoOfProfile = Pick<Row<'profiles'>, 'id' | 'accountId' | 'partnerId' | 'review'> & { file: string };

/** A photo's file, and what the policy needs to know of its profile. */
export function readPhotoOfProfile(db: Db, photoId: string): Promise<PhotoOfProfile> {
  return db
    .selectFrom('photos')
    .innerJoin('profiles', 'profiles.id', 'photos.profileId')
    .select(['file', 'profiles.id', 'accountId', 'partnerId', 'review'])
    .where('photos.id', '=', photoId)
    .executeTakeFirstOrThrow(() => notFound());
}

/** Reads `1042`, `#1042`, `No. 1042` and `१०४२`. */
export function hasProfileNumber(text: string): Expression<SqlBool> {
  const number = /^(?:#|no\.?|profile)? ?(\d{4,8})$/.exec(fold(text))?.[1];
  return number ? eb('number', '=', Number(number)) : eb.lit(false);
}
