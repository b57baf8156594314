import type { SelectQueryBuilder } from 'kysely';
import { rowByRow } from '../../platform/db/conditions.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { isListed } from '../profiles/policy.ts';

export type Entries = SelectQueryBuilder<Tables, 'meetEntries' | 'eventReplies' | 'profiles', object>;

/** Every entry with its reply and profile, whatever their states. Only the convenor and the family may read these. */
export function allEntries(db: Db): Entries {
  return db
    .selectFrom('meetEntries')
    .innerJoin('eventReplies', 'eventReplies.id', 'meetEntries.replyId')
    .innerJoin('profiles', 'profiles.id', 'meetEntries.profileId');
}

/** Those with a seat and an approved, open profile, in a meet that is not cancelled. */
export function seatedEntries(db: Db, meetId: string): Entries {
  const goingAhead = db.selectFrom('events').select('events.id').where('events.cancelledAt', 'is', null);
  return allEntries(db)
    .where('meetEntries.meetId', '=', meetId)
    .where('meetEntries.meetId', 'in', goingAhead.where('events.id', '=', meetId))
    .where('eventReplies.status', '=', 'going')
    .where(rowByRow(isListed));
}

/** The one rule for who may be shown at a meet. A booklet, the stage and the screen each add their own consent. */
export function shownEntries(db: Db, meetId: string): Entries {
  return seatedEntries(db, meetId).where('meetEntries.serial', 'is not', null);
}
