import { isChildOn } from '../../../shared/core/people/person.ts';
import { readToday } from '../../core/association/queries.ts';
import { readPersonOfAccount } from '../../core/people/queries.ts';
import { findRow } from '../../platform/db/rows.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import { idOfRequest } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { calendarFile } from './calendar-file.ts';
import { cancelEvent, createEvent, editEvent } from './commands.ts';
import { announceEvent } from './messages.ts';
import {
  pageOfEvents,
  presentEvent,
  presentToMember,
  presentToOrganiser,
  versionOfReply,
} from './presenters.ts';
import {
  findReplyOf,
  mayManage,
  readManagedEvent,
  readMembersEvent,
  readPublicEvent,
  requireEventsOn,
} from './queries.ts';
import { hasHeads, saveReply } from './replies.ts';

export function visitorsRoutes(route: Route, services: Services): void {
  const { db } = services;
  route('GET /api/calendar/public-events', async ({ query }) => {
    await requireEventsOn(db);
    return pageOfEvents(db, { ...query, onlyPublic: true }, (event) => presentEvent(services, event));
  });
  route('GET /api/calendar/public-events/{id}', async ({ params }) =>
    presentEvent(services, await readPublicEvent(db, params.id)),
  );
  route('GET /api/calendar/public-events/{id}/calendar.ics', async ({ params, reply }) =>
    calendarFile(services, reply, await readPublicEvent(db, params.id)),
  );
}

export function membersRoutes(route: Route, services: Services): void {
  const { db, write } = services;
  route('GET /api/calendar/events', async ({ caller, query }) => {
    await requireEventsOn(db);
    const person = await readPersonOfAccount(db, caller.id);
    return pageOfEvents(db, query, (event) => presentToMember(services, person, event));
  });
  route('GET /api/calendar/events/{id}', async ({ caller, params }) =>
    presentToMember(
      services,
      await readPersonOfAccount(db, caller.id),
      await readMembersEvent(db, params.id),
    ),
  );
  route('GET /api/calendar/events/{id}/calendar.ics', async ({ params, reply }) =>
    calendarFile(services, reply, await readMembersEvent(db, params.id)),
  );
  route('PUT /api/calendar/events/{id}/reply', ({ caller, params, body }) =>
    write(async (tx) => {
      const event = await readMembersEvent(tx.db, params.id);
      if (event.kind) throw new Problem(409, 'eventRepliesElsewhere');
      const person = await readPersonOfAccount(tx.db, caller.id);
      if (isChildOn(await readToday(tx.db), person)) throw new Problem(403, 'eventReplyNeedsAdult');
      const before = await findReplyOf(tx.db, event.id, person);
      const isOutdated = body.version !== undefined && body.version !== versionOfReply(before);
      if (before && isOutdated && !hasHeads(before, body)) throw new Problem(409, 'eventReplyChanged');
      return saveReply(tx, event.id, { ...body, for: person, by: caller });
    }),
  );
}

export function organisersRoutes(route: Route, services: Services): void {
  const { db, write } = services;
  route('GET /api/admin/calendar/events', ({ caller, query }) =>
    pageOfEvents(db, query, async (event) => ({
      ...(await presentToOrganiser(services, event)),
      mayManage: mayManage(services, caller, event),
    })),
  );
  route('POST /api/admin/calendar/events', ({ caller, body }) =>
    write(async (tx) => {
      const id = idOfRequest(caller, body.requestId);
      const made = await findRow(tx.db, 'events', { id });
      // The form may have been corrected after an answer was lost.
      if (made) return editEvent(tx, caller, made, body);
      const event = await createEvent(tx, caller, body, { id });
      await announceEvent(tx, event);
      return event;
    }),
  );
  route('GET /api/admin/calendar/events/{id}', async ({ caller, params }) =>
    presentToOrganiser(services, await readManagedEvent(services, caller, params.id)),
  );
  route('PUT /api/admin/calendar/events/{id}', ({ caller, params, body }) =>
    write(async (tx) => editEvent(tx, caller, await readManagedEvent(tx, caller, params.id), body)),
  );
  route('POST /api/admin/calendar/events/{id}/cancel', ({ caller, params, body }) =>
    write(async (tx) => cancelEvent(tx, caller, await readManagedEvent(tx, caller, params.id), body.reason)),
  );
}
