import type { SqlBool } from 'kysely';
import type { Numbered } from '../../../shared/matrimony/hall/contract.ts';
import type { Checked } from '../../../shared/platform/api.ts';
import { DAY, fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { compiledOnce } from '../../platform/db/compiled-once.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { type BrowseContext, type CardRow, cardColumns, presentCard } from '../browsing/cards.ts';
import { allEntries, seatedEntries, shownEntries } from '../meet/shown.ts';
import { eb } from '../profiles/expressions.ts';
import { isManagedBy } from '../profiles/partner.ts';
import { isListed, visibleTo } from '../profiles/policy.ts';

// Every phone in the hall asks at the same moment, so the stage's queries are compiled once.

const DOORS_OPEN_BEFORE = 2 * HOUR;
/** Families go through the booklet at home afterwards. */
const REMEMBERED_FOR = 30 * DAY;

const readSeats = compiledOnce((db, { meetId, accountId }: { meetId: string; accountId: string }) =>
  seatedEntries(db, meetId)
    .innerJoin('events', 'events.id', 'meetEntries.meetId')
    .select('events.title')
    .where(
      'meetEntries.profileId',
      'in',
      db.selectFrom('profiles').select('id').where(isManagedBy(accountId)),
    ),
);

/** A seat for any of the account's profiles lets it into the hall. Gives the meet's title. */
export async function requireSeat(db: Db, meetId: string, accountId: string): Promise<string> {
  const [seat] = await readSeats(db, { meetId, accountId });
  if (!seat) throw new Problem(403, 'noSeatInHall');
  return seat.title;
}

/** The meet that is on or next, or else the latest. */
export async function findOwnMeet(
  db: Db,
  accountId: string,
): Promise<Checked<'GET /api/hall', 'response'>['meet']> {
  const meets = await allEntries(db)
    .innerJoin('events', 'events.id', 'meetEntries.meetId')
    .select(['events.id', 'events.title', 'events.startsAt', 'events.endsAt'])
    .where(isManagedBy(accountId))
    .where(isListed)
    .where('serial', 'is not', null)
    .where('eventReplies.status', '=', 'going')
    .where('events.cancelledAt', 'is', null)
    .where('events.endsAt', '>', fromNow(-REMEMBERED_FOR))
    .orderBy('events.startsAt')
    .execute();
  const coming = meets.find(({ endsAt }) => endsAt > fromNow(0));
  const meet = coming ?? meets.at(-1);
  return meet ? { ...meet, isOn: meet === coming && meet.startsAt < fromNow(DOORS_OPEN_BEFORE) } : null;
}

type Asked = { meetId: string; now: string } & Record<`serial${number}`, number>;

const readCards = compiledOnce((db, asked: Asked, context: BrowseContext) => {
  const { meetId, now, ...serials } = asked;
  const { viewer } = context;
  const entries = shownEntries(db, meetId)
    .select(['meetEntries.profileId', 'serial'])
    .where('serial', 'in', Object.values(serials));
  const markedIn = (table: 'shortlist' | 'notForUs') =>
    eb(
      'profiles.id',
      'in',
      eb.selectFrom(table).select('targetId').where(`${table}.profileId`, '=', viewer.id),
    );
  return db
    .selectFrom(entries.as('entry'))
    .crossJoin('profiles')
    .whereRef('profiles.id', '=', 'entry.profileId')
    .where(visibleTo(viewer))
    .where(eb.not(markedIn('notForUs')))
    .select([
      'serial',
      eb.parens(markedIn('shortlist')).as('isShortlisted'),
      ...cardColumns(context, now, false),
    ])
    .$castTo<CardRow & { serial: number; isShortlisted: SqlBool }>();
});

/** As many as the hall's screen shows. A fixed count keeps it one statement. */
const MOST_AT_ONCE = 7;

/** Reads the cards of these numbers, and gives what the viewer may know of each. */
export async function readNumbers(
  db: Db,
  context: BrowseContext,
  meetId: string,
  serials: (number | null)[],
): Promise<(serial: number) => Numbered> {
  const places = Array.from({ length: MOST_AT_ONCE }, (_, at) => [`serial${at}`, serials[at] ?? 0]);
  const rows = await readCards(db, { meetId, now: fromNow(0), ...Object.fromEntries(places) }, context);
  return (serial) => {
    const row = rows.find((one) => one.serial === serial);
    return {
      serial,
      profile: row ? { ...presentCard(context, row), isShortlisted: !!row.isShortlisted } : null,
    };
  };
}
