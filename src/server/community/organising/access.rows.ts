import { committee, noFormat } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/admin/calendar/events/{id}/head-count': [committee, 404],
  'GET /api/admin/calendar/events/{id}/replies': [committee, 404],
  'POST /api/admin/calendar/events/{id}/replies': [committee, 400],
  'POST /api/admin/calendar/events/{id}/release': [committee, 400],
  'POST /api/admin/calendar/events/{id}/replies/export': [committee, 400, { body: noFormat }],
  'POST /api/admin/calendar/events/{id}/replies/print': [committee, 404],
  'POST /api/admin/send-next/events/{id}': [committee, 400],
};
