import { expressionBuilder, type SelectQueryBuilder } from 'kysely';
import type { Candidate, CandidateInFull, Entry } from '../../../shared/matrimony/meet/contract.ts';
import type { EntryState } from '../../../shared/matrimony/meet/entries.ts';
import { balanceOf } from '../../community/event-fees/balances.ts';
import { readEvent, readPlace } from '../../community/events/queries.ts';
import { passOf } from '../../community/gate/passes.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db, Row, Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import { versionOf } from '../../platform/versions.ts';
import { printConsentOf } from '../booklet/consent.ts';
import { isManagedBy } from '../profiles/partner.ts';
import { isListed } from '../profiles/policy.ts';
import { photoUrl } from '../profiles/presenters.ts';

const eb = expressionBuilder<Tables, 'profiles'>();

const ofProfile = ['name', 'number', 'gender', 'location', 'photoId', 'accountId', 'partnerId'] as const;
const ofEntry = [
  'replyId',
  'serial',
  'lateAt',
  'bookletAt',
  'bookletPhotoAt',
  'stageAt',
  'screenPhotoAt',
  'word',
  'arrivedAt',
] as const;

type OrNull<Columns> = { [Name in keyof Columns]: Columns[Name] | null };

/** A profile, with its entry in one meet and that entry's reply if it has them. */
export type StoredCandidate = Pick<Row<'profiles'>, (typeof ofProfile)[number]> &
  OrNull<
    Pick<Row<'meetEntries'>, (typeof ofEntry)[number]> & Pick<Row<'eventReplies'>, 'status' | 'guests'>
  > & {
    profileId: string;
    entryId: string | null;
    isListed: boolean | number;
  };

export type Candidates = SelectQueryBuilder<
  Tables,
  'profiles' | 'accounts' | 'meetEntries' | 'eventReplies',
  StoredCandidate
>;

/** Every profile that has been submitted. */
export function candidatesFor(db: Db, meetId: string): Candidates {
  return db
    .selectFrom('profiles')
    .innerJoin('accounts', 'accounts.id', 'profiles.accountId')
    .leftJoin('meetEntries', (join) =>
      join.onRef('meetEntries.profileId', '=', 'profiles.id').on('meetEntries.meetId', '=', meetId),
    )
    .leftJoin('eventReplies', 'eventReplies.id', 'meetEntries.replyId')
    .select(ofProfile.map((column) => `profiles.${column}` as const))
    .select(ofEntry.map((column) => `meetEntries.${column}` as const))
    .select(['profiles.id as profileId', 'meetEntries.id as entryId', 'eventReplies.status', 'guests'])
    .select(eb.parens(isListed).as('isListed'))
    .where('profiles.review', 'not in', ['draft', 'deleted']) as Candidates;
}

export async function readCandidate(db: Db, meetId: string, profileId: string): Promise<StoredCandidate> {
  return (
    (await candidatesFor(db, meetId).where('profiles.id', '=', profileId).executeTakeFirst()) ?? notFound()
  );
}

export function listOwnCandidates(db: Db, meetId: string, accountId: string): Promise<StoredCandidate[]> {
  return candidatesFor(db, meetId).where(isManagedBy(accountId)).orderBy('profiles.createdAt').execute();
}

function stateOf({ status, isListed }: StoredCandidate): EntryState {
  if (status === 'notComing') return 'withdrawn';
  if (!isListed) return 'hidden';
  return status === 'waiting' ? 'waiting' : 'registered';
}

export function entryOf(row: StoredCandidate): Entry | null {
  if (row.entryId === null) return null;
  const state = stateOf(row);
  const choices = {
    companions: row.guests ?? 0,
    booklet: !!row.bookletAt,
    bookletPhoto: !!row.bookletPhotoAt,
    stage: !!row.stageAt,
    screenPhoto: !!row.screenPhotoAt,
  };
  return {
    id: row.entryId,
    state,
    serial: row.serial,
    isLate: !!row.lateAt,
    ...choices,
    arrivedAt: row.arrivedAt,
    word: row.word && JSON.parse(row.word),
    version: state === 'withdrawn' ? '' : versionOf(choices),
  };
}

export function presentCandidate(row: StoredCandidate): Candidate {
  const { profileId, name, number, gender, location, photoId } = row;
  const photo = photoId && photoUrl(photoId, 'card');
  return {
    profileId,
    name: name ?? '',
    number,
    gender,
    location,
    photo,
    isListed: !!row.isListed,
    entry: entryOf(row),
  };
}

export async function presentInFull(services: Services, row: StoredCandidate): Promise<CandidateInFull> {
  const { db } = services;
  const { contactsAt, answersAt } = await printConsentOf(db, row.profileId);
  const { id, name, phone } = await readAccount(db, row.accountId);
  const reply = await findRow(db, 'eventReplies', { id: row.replyId ?? '' });
  return {
    ...presentCandidate(row),
    printed: { contacts: !!contactsAt, answers: !!answersAt },
    owner: { id, name, phone },
    place: reply ? await readPlace(db, reply) : null,
    fee: reply ? await balanceOf(db, await readEvent(db, reply.eventId), reply) : null,
    pass: reply?.status === 'going' ? await passOf(services, reply) : null,
  };
}
