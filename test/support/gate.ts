import { randomUUID } from 'node:crypto';
import { Client, ok } from './client.ts';

/** A volunteer with a new link, and no log-in, at the server that the organiser uses. */
export async function openGate(organiser, eventId, name = 'Kiran') {
  const id = randomUUID();
  const { url } = await ok(organiser.post(`/api/admin/calendar/events/${eventId}/gate-links`, { id, name }));
  const token = url.split('#')[1];
  const send = (action, body = {}) =>
    new Client(organiser.url).post(`/api/gate/${action}`, { token, ...body });
  const admit = (code, heads, rest = {}) =>
    send('admissions', { id: randomUUID(), code, heads, admitted: 0, ...rest });
  return { id, url, token, send, admit };
}

export async function passOf(member, eventId) {
  return (await ok(member.get(`/api/calendar/events/${eventId}/pass`))).pass;
}
