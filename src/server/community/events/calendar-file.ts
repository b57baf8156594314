import type { FastifyReply } from 'fastify';
import { nameDownload } from '../../platform/http/download.ts';
import type { Services } from '../../platform/services.ts';
import { eventPath } from './queries.ts';
import type { CalendarEvent } from './tables.ts';

/** The same for everyone, with no reply or pass in it, since calendars are shared. */
export async function calendarFile(
  { config }: Services,
  reply: FastifyReply,
  event: CalendarEvent,
): Promise<string> {
  const { ICalCalendar, ICalEventStatus } = await import('ical-generator');
  const calendar = new ICalCalendar({ prodId: { company: 'Aangan', product: 'Aangan' } });
  calendar.createEvent({
    // Without the site's host, which can change.
    id: `${event.id}@aangan`,
    sequence: event.sequence,
    stamp: new Date(event.updatedAt),
    start: new Date(event.startsAt),
    end: new Date(event.endsAt),
    summary: event.title,
    description: [event.cancelReason, event.text].filter(Boolean).join('\n\n') || null,
    location: event.venue,
    url: config.publicUrl + eventPath(event),
    status: event.cancelledAt ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  });
  reply.type('text/calendar; charset=utf-8');
  nameDownload(reply, 'event.ics');
  return `${calendar.toString()}\r\n`;
}
