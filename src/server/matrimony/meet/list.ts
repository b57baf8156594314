import { expressionBuilder, sql } from 'kysely';
import type {
  Candidate,
  EntriesQuery,
  ListedEntry,
  MeetCounts,
} from '../../../shared/matrimony/meet/contract.ts';
import { consents, type EntryFilter } from '../../../shared/matrimony/meet/entries.ts';
import { readSerial } from '../../../shared/matrimony/meet/serials.ts';
import type { TablePage } from '../../../shared/platform/admin-tables.ts';
import { balancesOf } from '../../community/event-fees/balances.ts';
import { type Condition, rowByRow } from '../../platform/db/conditions.ts';
import { pageOf } from '../../platform/db/paging.ts';
import type { Order } from '../../platform/db/sorting.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { isListed } from '../profiles/policy.ts';
import { hasProfileNumber } from '../profiles/queries.ts';
import { matchesAccountOrProfile } from '../profiles/user-table.ts';
import { type Candidates, candidatesFor, presentCandidate } from './candidates.ts';
import type { StoredMeet } from './queries.ts';
import { allEntries } from './shown.ts';

const MOST_OTHERS = 5;

const eb = expressionBuilder<Tables, 'meetEntries' | 'eventReplies'>();
const isShown = rowByRow(isListed);
const isSeated = eb('eventReplies.status', '=', 'going').and(isShown);

const filters: Record<EntryFilter | 'registered', Condition> = {
  registered: isSeated,
  arrived: isSeated.and('arrivedAt', 'is not', null),
  notArrived: isSeated.and('arrivedAt', 'is', null),
  late: isSeated.and('lateAt', 'is not', null),
  booklet: isSeated.and('bookletAt', 'is not', null),
  bookletPhoto: isSeated.and('bookletPhotoAt', 'is not', null),
  stage: isSeated.and('stageAt', 'is not', null),
  screenPhoto: isSeated.and('screenPhotoAt', 'is not', null),
  waiting: eb('eventReplies.status', '=', 'waiting').and(isShown),
  hidden: eb('eventReplies.status', '!=', 'notComing').and(eb.not(isShown)),
  withdrawn: eb('eventReplies.status', '=', 'notComing'),
};

const counted = ['registered', ...consents, 'late', 'arrived', 'waiting'] as const;

export async function countEntries(db: Db, meetId: string): Promise<MeetCounts> {
  const rows = await allEntries(db)
    .select('gender')
    .select(counted.map((name) => eb.fn.countAll<number>().filterWhere(filters[name]).as(name)))
    .where('meetId', '=', meetId)
    .groupBy('gender')
    .execute();
  const [women, men] = ['Female', 'Male'].map((gender) => rows.find((row) => row.gender === gender));
  return Object.fromEntries(
    counted.map((name) => [name, { Female: women?.[name] ?? 0, Male: men?.[name] ?? 0 }]),
  ) as MeetCounts;
}

/** A few digits are a number, and are not looked for inside phones. */
function matches(q: string, meetId: string): Condition {
  const serial = readSerial(q, meetId);
  return serial === undefined
    ? matchesAccountOrProfile(q)
    : eb('serial', '=', serial).or(hasProfileNumber(q));
}

export function entriesOf(db: Db, meetId: string): Candidates {
  return candidatesFor(db, meetId).where('meetEntries.meetId', '=', meetId);
}

export const UNNUMBERED_LAST = sql`coalesce(serial, 1000000)`;
const ENTRY_ORDER: Order = [
  [UNNUMBERED_LAST, 'asc'],
  ['profiles.nameKey', 'asc'],
  ['profiles.id', 'asc'],
];

export async function listEntries(
  db: Db,
  meet: StoredMeet,
  { q, status, page }: EntriesQuery,
): Promise<TablePage<ListedEntry> & { others: Candidate[] }> {
  const meetId = meet.id;
  const isFound = q ? matches(q, meetId) : eb.lit(true);
  // A search finds those who withdrew too, since they may turn up at the desk.
  const isWanted = status ? filters[status] : q ? eb.lit(true) : eb.not(filters.withdrawn);
  const found = await pageOf(entriesOf(db, meetId).where(isFound).where(isWanted), ENTRY_ORDER, page);
  const unregistered = candidatesFor(db, meetId)
    .where('meetEntries.id', 'is', null)
    .where(isShown)
    .where(isFound);
  const others = q ? await unregistered.orderBy('profiles.nameKey').limit(MOST_OTHERS).execute() : [];
  const balances = await balancesOf(db, meet);
  const rows = found.rows.map((row) => ({
    ...presentCandidate(row),
    owedPaise: balances.get(row.replyId ?? '')?.owedPaise ?? 0,
  }));
  return { ...found, rows, others: others.map(presentCandidate) };
}
