import { expressionBuilder, type SelectQueryBuilder } from 'kysely';
import type { PreparedQuery, PreparedRow } from '../../../shared/matrimony/prepared/contract.ts';
import { type PreparedState, privacyFields } from '../../../shared/matrimony/prepared/prepared.ts';
import { profileFields } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { mayClaim } from '../../../shared/matrimony/profiles/stages.ts';
import type { Checked } from '../../../shared/platform/api.ts';
import { countOf, pageOf } from '../../platform/db/paging.ts';
import { matchesSearch } from '../../platform/db/search.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { type FieldError, notFound } from '../../platform/http/problem.ts';
import type { Reader } from '../../platform/services.ts';
import { isFree } from '../fee/already-paid.ts';
import { errorsIn, type Form } from '../profiles/details.ts';
import { formOf } from '../profiles/form.ts';
import { isOpenToConvenor } from '../profiles/policy.ts';
import { paymentOfProfile, readOwner, readProfile, type StoredProfile } from '../profiles/queries.ts';
import { nameIn } from './match-family.ts';
import { isPaidFor, unconfirmed } from './queries.ts';

const eb = expressionBuilder<Tables, 'profiles' | 'preparedProfiles'>();

const state = eb
  .case()
  .when('preparedProfiles.profileId', 'is', null)
  .then('requested')
  .when('review', '=', 'submitted')
  .then('confirmed')
  .when('confirmedAt', 'is not', null)
  .then('feeDue')
  .when('linkOpenedAt', 'is not', null)
  .then('linkOpened')
  .else('notSent')
  .end()
  .$castTo<PreparedState>();

type Listed = Pick<PreparedRow, 'id' | 'state' | 'expiresAt'>;

function listed(db: Db): SelectQueryBuilder<Tables, 'profiles' | 'accounts' | 'preparedProfiles', Listed> {
  const expiresAt = eb
    .case()
    .when(eb('confirmedAt', 'is', null).and(eb.not(isPaidFor)))
    .then(eb.ref('expiresAt'));
  const query = db
    .selectFrom('profiles')
    .innerJoin('accounts', 'accounts.id', 'profiles.accountId')
    .leftJoin('preparedProfiles', 'preparedProfiles.profileId', 'profiles.id')
    .select(['profiles.id', state.as('state'), expiresAt.end().as('expiresAt')])
    .where(isOpenToConvenor())
    .where(eb('review', '=', 'draft').or(eb('review', '=', 'submitted').and('confirmedAt', 'is not', null)));
  // Kysely gives a table of a left join another type.
  return query as unknown as ReturnType<typeof listed>;
}

async function feeOf(db: Db, profile: StoredProfile): Promise<PreparedRow['fee']> {
  if (profile.stage === 'paymentUnderReview') return 'claimed';
  return mayClaim(profile.stage) && !(await isFree(db, profile)) ? 'due' : 'settled';
}

/** What the form's own checks find on every step, but for what only the family answers. */
export function errorsOf(form: Form): FieldError[] {
  return errorsIn(form).filter(({ field }) => !privacyFields.includes(field));
}

async function presentRow(reader: Reader, row: Listed): Promise<PreparedRow> {
  const profile = await readProfile(reader.db, row.id);
  const owner = await readOwner(reader.db, profile);
  const form = await formOf(reader, owner, profile);
  const wrong = errorsOf(form).map(({ field }) => field);
  return {
    ...row,
    name: nameIn(form.answers.name),
    photo: form.photos[0]?.cardUrl ?? null,
    account: owner,
    fee: await feeOf(reader.db, profile),
    lacks: (['photos', ...profileFields] as const).filter((field) => wrong.includes(field)),
  };
}

export async function readPreparedRow(reader: Reader, id: string): Promise<PreparedRow> {
  return presentRow(
    reader,
    (await listed(reader.db).where('profiles.id', '=', id).executeTakeFirst()) ?? notFound(),
  );
}

export async function listPrepared(
  reader: Reader,
  { q, status, batch, page }: PreparedQuery,
): Promise<Checked<'GET /api/admin/prepared', 'response'>> {
  const { db } = reader;
  const inBatch = listed(db).where(batch ? eb('batchId', '=', batch) : eb.lit(true));
  const matching = inBatch
    .where(status ? eb(state, '=', status) : eb.lit(true))
    .where(matchesSearch(['preparedProfiles.searchKey', 'accounts.searchKey'], q));
  const found = await pageOf(
    matching,
    [
      ['profiles.createdAt', 'desc'],
      ['profiles.id', 'asc'],
    ],
    page,
  );
  const rows: PreparedRow[] = [];
  for (const row of found.rows) rows.push(await presentRow(reader, row));
  const payment = eb.fn.coalesce(paymentOfProfile('status'), eb.val('rejected' as const));
  return {
    ...found,
    rows,
    batches: await db
      .selectFrom('profileBatches')
      .select(['id', 'fileName', 'createdAt'])
      .where('id', 'in', listed(db).clearSelect().select('batchId').$castTo<{ batchId: string }>())
      .orderBy('createdAt', 'desc')
      .execute(),
    confirmed: await countOf(inBatch.where('review', '=', 'submitted')),
    unpaid: await countOf(
      unconfirmed(db)
        .where('batchId', '=', batch ?? '')
        .where(payment, 'not in', ['underReview', 'approved']),
    ),
  };
}
