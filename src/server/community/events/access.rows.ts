import { committee, everyone, members, secretariat } from '../../../../test/support/access.ts';
import { addEvent } from '../../../../test/support/events.ts';

export const access = {
  'GET /api/calendar/public-events': [everyone, 200],
  'GET /api/calendar/public-events/{id}': [everyone, 404],
  'GET /api/calendar/public-events/{id}/calendar.ics': [everyone, 404],
  'GET /api/calendar/events': [members, 200],
  'GET /api/calendar/events/{id}': [members, 404],
  'PUT /api/calendar/events/{id}/reply': [members, 400],
  'GET /api/calendar/events/{id}/calendar.ics': [members, 404],
  'GET /api/admin/calendar/events': [secretariat, 200],
  'POST /api/admin/calendar/events': [secretariat, 400],
  'GET /api/admin/calendar/events/{id}': [committee, 404],
  'PUT /api/admin/calendar/events/{id}': [committee, 400],
  'POST /api/admin/calendar/events/{id}/cancel': [committee, 400],
};

export async function prepare({ admin }) {
  await addEvent({ admin });
  return {};
}
