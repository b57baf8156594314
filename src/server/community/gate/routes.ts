import { readPersonOfAccount } from '../../core/people/queries.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import {
  findReplyOf,
  readEvent,
  readManagedEvent,
  readMembersEvent,
  requireEventsOn,
} from '../events/queries.ts';
import type { CalendarEvent } from '../events/tables.ts';
import { admitOnPass, admitWalkIn, GATE, undoAdmission } from './admissions.ts';
import { countAtGate } from './counts.ts';
import { listEventLinks, makeEventLink, type OpenedLink, openEventLink, withdrawEventLink } from './links.ts';
import { listAdmissions, peopleOf, readParty, searchParties } from './parties.ts';
import { passOf, readReply } from './passes.ts';

const RECENT = 6;

/** An event that another feature runs does not hang on the switch for events. */
async function requireOn(db: Db, event: CalendarEvent): Promise<void> {
  if (!event.kind) await requireEventsOn(db);
}

export function passRoutes(route: Route, services: Services): void {
  const { db, throttle } = services;

  route('GET /api/calendar/events/{id}/pass', async ({ caller, params }) => {
    const event = await readMembersEvent(db, params.id);
    const reply = await findReplyOf(db, event.id, await readPersonOfAccount(db, caller.id));
    return { pass: reply?.status === 'going' ? await passOf(services, reply) : null };
  });
  route('POST /api/pass', async ({ body: { token }, request }) => {
    const pass = await findRow(db, 'passes', { token });
    if (!pass) {
      await throttle.spend('linkByAddress', request.ip);
      throw new Problem(404, 'passLinkUnknown');
    }
    await requireOn(db, await readEvent(db, pass.eventId));
    return passOf(services, await readReply(db, pass.replyId));
  });
}

export function volunteersRoutes(route: Route, services: Services): void {
  const { db } = services;

  async function open({
    body,
    request,
  }: {
    body: { token: string };
    request: { ip: string };
  }): Promise<OpenedLink> {
    const opened = await openEventLink(services, GATE, body.token, request.ip);
    await requireOn(db, opened.event);
    return opened;
  }

  route('POST /api/gate/state', async (call) => {
    const { link, event } = await open(call);
    return {
      title: event.title,
      volunteer: link.name,
      isCancelled: !!event.cancelledAt,
      count: await countAtGate(db, event),
      recent: await listAdmissions(db, { eventId: event.id }, RECENT),
    };
  });
  route('POST /api/gate/search', async (call) => searchParties(db, (await open(call)).event, call.body.q));
  route('POST /api/gate/look', async (call) => readParty(db, (await open(call)).event, call.body.pass));
  // The link is opened first, so that a stranger's request never waits for a write.
  route('POST /api/gate/admissions', (call) => open(call).then(() => admitOnPass(services, call.body)));
  route('POST /api/gate/walk-ins', (call) => open(call).then(() => admitWalkIn(services, call.body)));
  route('POST /api/gate/undo', (call) =>
    open(call).then(() => undoAdmission(services, call.body.token, call.body.id)),
  );
}

export function organisersRoutes(route: Route, services: Services): void {
  const { db } = services;

  route('GET /api/admin/calendar/events/{id}/gate', async ({ caller, params }) => {
    const event = await readManagedEvent(services, caller, params.id);
    const walkIns = await listAdmissions(db, { eventId: event.id, replyId: null });
    return { count: await countAtGate(db, event), walkIns };
  });
  route('GET /api/admin/event-passes/{id}', async ({ caller, params }) => {
    const reply = await readReply(db, params.id);
    await readManagedEvent(services, caller, reply.eventId);
    const phone = (await peopleOf(db, reply.id)).find((person) => person.phone)?.phone ?? null;
    return { pass: await passOf(services, reply), phone };
  });
  route('GET /api/admin/calendar/events/{id}/gate-links', async ({ caller, params }) =>
    listEventLinks(db, await readManagedEvent(services, caller, params.id), GATE),
  );
  route('POST /api/admin/calendar/events/{id}/gate-links', async ({ caller, params, body }) => {
    const event = await readManagedEvent(services, caller, params.id);
    return makeEventLink(services, caller, { event, use: GATE, path: '/gate' }, body);
  });
  route('POST /api/admin/calendar/events/{id}/gate-links/withdraw', async ({ caller, params, body }) => {
    const event = await readManagedEvent(services, caller, params.id);
    return withdrawEventLink(services, caller, { event, use: GATE }, body.linkId);
  });
}
