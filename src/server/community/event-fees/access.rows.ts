import { books, members } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/calendar/events/{id}/fee': [members, 404],
  'GET /api/admin/event-refunds': [books, 200],
  'POST /api/admin/event-refunds/{id}/keep': [books, 400],
};
