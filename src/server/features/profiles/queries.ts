import type { Expression, SqlBool } from 'kysely';
import { type RawBuilder, sql } from 'kysely';
import type { OwnProfile } from '../../../shared/contract/accounts.ts';
import { type Stage, stageOf } from '../../../shared/rules/stages.ts';
import { fold } from '../../../shared/rules/text.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';

/** A column of the payment that counts for a profile: the one that stands, or else the latest. */
export function paymentOfProfile<Column extends 'status' | 'reason'>(
  column: Column,
): RawBuilder<Row<'payments'>[Column] | null> {
  return sql`(
    select ${sql.ref(`payments.${column}`)} from payments where payments."profileId" = profiles.id
    order by payments.status not in ('underReview', 'approved'), payments."createdAt" desc limit 1
  )`;
}

export const firstPhotoOfProfile: RawBuilder<string | null> = sql`(
  select photos.id from photos where photos."profileId" = profiles.id order by photos.position limit 1
)`;

export interface StoredProfile extends Row<'profiles'> {
  stage: Stage;
}

export async function readProfile(db: Db, id: string): Promise<StoredProfile> {
  const profile =
    (await db
      .selectFrom('profiles')
      .selectAll()
      .select(paymentOfProfile('status').as('payment'))
      .where('id', '=', id)
      .executeTakeFirst()) ?? notFound();
  return { ...profile, stage: stageOf(profile.review, profile.payment) };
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
    stage: stageOf(review, payment),
    reason: stageOf(review, payment) === 'paymentRejected' ? paymentReason : reviewReason,
  }));
}

export function listPhotos(db: Db, profileId: string): Promise<Row<'photos'>[]> {
  return db.selectFrom('photos').selectAll().where('profileId', '=', profileId).orderBy('position').execute();
}

export function findShortlistEntry(
  db: Db,
  profileId: string,
  targetId: string,
): Promise<Row<'shortlist'> | undefined> {
  return db
    .selectFrom('shortlist')
    .selectAll()
    .where((eb) => eb.and({ profileId, targetId }))
    .executeTakeFirst();
}

/** Reads `1042`, `#1042`, `No. 1042` and `१०४२`. */
export function hasProfileNumber(text: string): Expression<SqlBool> {
  const number = /^(?:#|no\.?|profile)? ?(\d{4,8})$/.exec(fold(text))?.[1];
  return number ? sql`profiles.number = ${Number(number)}` : sql`false`;
}
