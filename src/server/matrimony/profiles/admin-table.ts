import type { Expression, SqlBool } from 'kysely';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { PaymentStatus } from '../../../shared/core/payments/statuses.ts';
import type { ProfileRow, ProfilesQuery } from '../../../shared/matrimony/profiles/contract.ts';
import { actionsOn, stageOf } from '../../../shared/matrimony/profiles/stages.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { ageOn } from '../../../shared/platform/dates.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { oneLine } from '../../../shared/platform/text.ts';
import { readToday } from '../../core/association/queries.ts';
import { anyOf, rowByRow } from '../../platform/db/conditions.ts';
import { countOf, idsOnPage, rowsFor } from '../../platform/db/paging.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Db, Row, Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { changesOf } from './checks.ts';
import { photoUrl, presentChecks } from './presenters.ts';
import { hasProfileNumber, paymentOfProfile } from './queries.ts';
import { draftOf } from './stored-draft.ts';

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
    | 'draft'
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
    .select(['number', 'availability', 'phoneCheckedAt', 'idSeenAt', 'changed', 'draft'])
    .select(['accounts.name as accountName', 'email', 'phone'])
    .select([paymentOfProfile('status').as('payment'), 'photoId']);
}

function presentRow(row: Listed, today: string): ProfileRow {
  return {
    id: row.id,
    name: row.name ?? (oneLine(draftOf(row).typed.name ?? '').slice(0, limits.shortText) || null),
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

/** A row of the directory, by its account, its profile's name or its profile's number. */
export function isFoundInDirectory(q: string | undefined): Expression<SqlBool> {
  return q ? rowByRow(anyOf([matchesSearch('searchKey', q), hasProfileNumber(q)])) : sql`true`;
}

function hasStatus(status: ProfilesQuery['status']): Expression<SqlBool> {
  if (status === 'changed') return sql`changed is not null`;
  return status ? rowByRow(sql`review = ${status}`) : sql`true`;
}

function pageOfProfileIds(db: Db, query: ProfilesQuery): Promise<TablePage<string>> {
  const ordered = db
    .selectFrom('directory')
    .select('id')
    .where('review', 'is not', null)
    .where(hasStatus(query.status))
    .where(isFoundInDirectory(query.q))
    .orderBy(sql`review = 'submitted'`, 'desc')
    .orderBy('createdAt', 'desc')
    .orderBy('id');
  return idsOnPage(db, ordered, query, () => countOf(db.selectFrom('profiles')));
}

export async function listProfileRows(db: Db, query: ProfilesQuery): Promise<TablePage<ProfileRow>> {
  const [found, today] = await Promise.all([pageOfProfileIds(db, query), readToday(db)]);
  const rows = await rowsFor(found.rows, profilesWithAccounts(db), 'profiles.id');
  return { ...found, rows: rows.map((row) => presentRow(row, today)) };
}

export async function readProfileRow(db: Db, id: string): Promise<ProfileRow> {
  const row = await profilesWithAccounts(db).where('profiles.id', '=', id).executeTakeFirst();
  return presentRow(row ?? notFound(), await readToday(db));
}
