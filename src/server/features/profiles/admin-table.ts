import type { Expression, SqlBool } from 'kysely';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { TablePage } from '../../../shared/contract/admin.ts';
import type { ProfileRow, ProfilesQuery } from '../../../shared/contract/profiles.ts';
import { ageOn } from '../../../shared/rules/dates.ts';
import { actionsOn, type PaymentStatus, stageOf } from '../../../shared/rules/stages.ts';
import { pageOf } from '../../platform/db/paging.ts';
import { anyOf, matchesSearch } from '../../platform/db/search.ts';
import type { Db, Row, Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { readToday } from '../association/queries.ts';
import { changesOf } from './checks.ts';
import { photoUrl, presentChecks } from './presenters.ts';
import { firstPhotoOfProfile, hasProfileNumber, paymentOfProfile } from './queries.ts';

interface Listed
  extends Pick<
    Row<'profiles'>,
    | 'id'
    | 'accountId'
    | 'name'
    | 'gender'
    | 'birthDate'
    | 'location'
    | 'review'
    | 'reviewReason'
    | 'number'
    | 'availability'
    | 'phoneCheckedAt'
    | 'idSeenAt'
    | 'changed'
  > {
  accountName: string;
  email: string | null;
  phone: string;
  payment: PaymentStatus | null;
  photoId: string | null;
}

function profilesWithAccounts(db: Db): SelectQueryBuilder<Tables, 'profiles' | 'accounts', Listed> {
  return db
    .selectFrom('profiles')
    .innerJoin('accounts', 'accounts.id', 'profiles.accountId')
    .select([
      'profiles.id',
      'accountId',
      'profiles.name',
      'gender',
      'birthDate',
      'location',
      'review',
      'reviewReason',
    ])
    .select(['number', 'availability', 'phoneCheckedAt', 'idSeenAt', 'changed'])
    .select(['accounts.name as accountName', 'email', 'phone'])
    .select([paymentOfProfile('status').as('payment'), firstPhotoOfProfile.as('photoId')]);
}

function presentRow(row: Listed, today: string): ProfileRow {
  return {
    id: row.id,
    name: row.name,
    gender: row.gender,
    age: row.birthDate ? ageOn(today, row.birthDate) : null,
    location: row.location,
    photo: row.photoId && row.review !== 'draft' ? photoUrl(row.photoId, 'card') : null,
    status: row.review,
    stage: stageOf(row.review, row.payment),
    reason: row.reviewReason,
    account: { id: row.accountId, name: row.accountName, email: row.email, phone: row.phone },
    actions: actionsOn(row.review),
    number: row.number,
    availability: row.availability,
    ...presentChecks(row),
    changed: changesOf(row),
  };
}

/** For a table that joins profiles and accounts. A profile's number finds that profile too. */
export function matchesProfileOrAccount(q = ''): Expression<SqlBool> {
  return anyOf([
    matchesSearch('accounts.searchKey', q),
    matchesSearch('profiles.nameKey', q, 'profiles.nameSounds'),
    hasProfileNumber(q),
  ]);
}

export async function listProfileRows(
  db: Db,
  { q, status, page }: ProfilesQuery,
): Promise<TablePage<ProfileRow>> {
  const matching = profilesWithAccounts(db)
    .where(matchesProfileOrAccount(q))
    .where((eb) =>
      status === 'changed'
        ? eb('changed', 'is not', null)
        : status
          ? eb('review', '=', status)
          : eb.lit(true),
    )
    .orderBy(sql`review = 'submitted'`, 'desc')
    .orderBy('profiles.createdAt', 'desc')
    .orderBy('profiles.id');
  const [found, today] = await Promise.all([pageOf(matching, page), readToday(db)]);
  return { ...found, rows: found.rows.map((row) => presentRow(row, today)) };
}

export async function readProfileRow(db: Db, id: string): Promise<ProfileRow> {
  const row = await profilesWithAccounts(db).where('profiles.id', '=', id).executeTakeFirst();
  return presentRow(row ?? notFound(), await readToday(db));
}
