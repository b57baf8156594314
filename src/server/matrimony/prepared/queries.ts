import { expressionBuilder, type SelectQueryBuilder } from 'kysely';
import type { Origin } from '../../../shared/matrimony/prepared/contract.ts';
import type { Condition } from '../../platform/db/conditions.ts';
import type { Db, Row, Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { isOpenToConvenor } from '../profiles/policy.ts';
import { readProfile, type StoredProfile } from '../profiles/queries.ts';

const eb = expressionBuilder<Tables, 'profiles'>();

/** The prepared profiles that are still drafts. */
export function unconfirmed(db: Db): SelectQueryBuilder<Tables, 'preparedProfiles' | 'profiles', object> {
  return db
    .selectFrom('preparedProfiles')
    .innerJoin('profiles', 'profiles.id', 'preparedProfiles.profileId')
    .where('profiles.review', '=', 'draft');
}

export function findUnconfirmed(db: Db, profileId: string): Promise<Row<'preparedProfiles'> | undefined> {
  return unconfirmed(db)
    .selectAll('preparedProfiles')
    .where('profiles.id', '=', profileId)
    .executeTakeFirst();
}

/** The family has paid money for it, or says so. Such a draft does not expire. */
export const isPaidFor: Condition = eb.exists(
  eb
    .selectFrom('payments')
    .select('payments.id')
    .whereRef('payments.subjectId', '=', 'profiles.id')
    .where('payments.status', 'in', ['underReview', 'approved'])
    .where('payments.method', 'not in', ['waiver', 'free']),
);

/** A draft that the convenor may work on. */
export function findOpenDraft(db: Db, id: string): Promise<{ id: string } | undefined> {
  return db
    .selectFrom('profiles')
    .select('id')
    .where('id', '=', id)
    .where('review', '=', 'draft')
    .where(isOpenToConvenor())
    .executeTakeFirst();
}

export async function readOpenDraft(db: Db, id: string): Promise<StoredProfile> {
  return (await findOpenDraft(db, id)) ? readProfile(db, id) : notFound();
}

export async function originOf(db: Db, profileId: string): Promise<Origin> {
  const prepared = await db
    .selectFrom('preparedProfiles')
    .select(['preparedBy', 'preparedAt', 'expiresAt', 'linkOpenedAt', 'confirmedAt'])
    .where('profileId', '=', profileId)
    .executeTakeFirst();
  const familyWords = await db
    .selectFrom('familyWords')
    .select(['kind', 'givenBy', 'way', 'givenOn', 'recordedBy', 'recordedAt'])
    .where('profileId', '=', profileId)
    .orderBy('recordedAt')
    .execute();
  return { prepared: prepared ?? null, familyWords };
}
