import type { Fees, Heads, ReplyStatus } from '../../../shared/community/events/replies.ts';
import type { Instant, Row } from '../../platform/db/tables.ts';

interface EventColumns extends Fees {
  id: string;
  /** The key in `eventKinds` of a feature that runs it. */
  kind: string | null;
  title: string;
  text: string;
  startsAt: Instant;
  endsAt: Instant;
  venue: string;
  /** In heads. Null is no limit. */
  capacity: number | null;
  /** Null takes replies until the end. */
  repliesCloseAt: Instant | null;
  isPublic: 0 | 1;
  /** The calendar file's SEQUENCE. */
  sequence: number;
  cancelledAt: Instant | null;
  cancelReason: string | null;
  createdAt: Instant;
  updatedAt: Instant;
}

/** Its fees for each head are the event's when it said yes. It is never deleted, since payments name it. */
interface ReplyColumns extends Heads, Fees {
  id: string;
  eventId: string;
  /** At most one of these two. With neither, it is its answerer's, or its people were erased. */
  householdId: string | null;
  personId: string | null;
  /** An account. Null if the committee answered. */
  answeredById: string | null;
  isByCommittee: 0 | 1;
  status: ReplyStatus;
  /** For all its heads. It is owed only while `going`. */
  feePaise: number;
  /** Set while `waiting`, and different for each reply to an event. */
  queuedAt: Instant | null;
  /** Two households became one. This reply is then empty, and its payments and its pass count for that one. */
  mergedIntoId: string | null;
  answeredAt: Instant;
}

declare module '../../platform/db/tables.ts' {
  interface Tables {
    events: EventColumns;
    eventReplies: ReplyColumns;
  }
}

export type CalendarEvent = Row<'events'>;
export type Reply = Row<'eventReplies'>;
