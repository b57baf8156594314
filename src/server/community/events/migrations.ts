import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

const outlives = (table: string): string => `text references "${table}" (id) on delete set null`;
const NUMBER = 'integer not null';
const TEXT = 'text not null';

export async function addEvents({ table, index }: Schema): Promise<void> {
  const fees = { adultFeePaise: NUMBER, childFeePaise: NUMBER, guestFeePaise: NUMBER };
  await table('events', {
    id: 'text not null primary key',
    kind: 'text',
    title: TEXT,
    text: TEXT,
    startsAt: TEXT,
    endsAt: TEXT,
    venue: TEXT,
    capacity: 'integer',
    repliesCloseAt: 'text',
    isPublic: NUMBER,
    ...fees,
    sequence: NUMBER,
    cancelledAt: 'text',
    cancelReason: 'text',
    createdAt: TEXT,
    updatedAt: TEXT,
  });
  await index('events', 'end', ['endsAt']);

  await table('eventReplies', {
    id: 'text not null primary key',
    eventId: belongsTo('events'),
    householdId: outlives('households'),
    personId: outlives('people'),
    answeredById: outlives('accounts'),
    isByCommittee: NUMBER,
    status: TEXT,
    adults: NUMBER,
    children: NUMBER,
    guests: NUMBER,
    ...fees,
    feePaise: NUMBER,
    queuedAt: 'text',
    mergedIntoId: 'text',
    answeredAt: TEXT,
  });
  await index('eventReplies', 'event', ['eventId', 'status'], { covering: ['adults', 'children', 'guests'] });
  await index('eventReplies', 'household', ['householdId', 'eventId'], { unique: true });
  await index('eventReplies', 'person', ['personId', 'eventId'], { unique: true });
  await index('eventReplies', 'answerer', ['answeredById']);
}
