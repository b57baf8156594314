import { readSettings } from '../../core/association/queries.ts';
import { findRow, listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { repliesOf } from '../events/queries.ts';
import type { CalendarEvent, Reply } from '../events/tables.ts';

/** A person's household's replies, and those of no household that their account gave. */
export async function ownReplies(db: Db, personId: string | null, eventId?: string): Promise<Reply[]> {
  const person = await findRow(db, 'people', { id: personId ?? '' });
  if (!person) return [];
  const answered = await listRows(db, 'eventReplies', {
    answeredById: person.accountId,
    ...(eventId && { eventId }),
  });
  return [
    ...(await repliesOf(db, person, eventId)),
    ...answered.filter((reply) => !reply.householdId && !reply.personId),
  ];
}

/** An event that another feature runs does not depend on the switch. */
export async function isSwitchedOn(db: Db, { kind }: Pick<CalendarEvent, 'kind'>): Promise<boolean> {
  return !!kind || (await readSettings(db)).hasEvents;
}
