import { committee, everyone, members } from '../../../../test/support/access.ts';

// A log-in, even an admin's, does not stand in for a volunteer's link. gate.test.ts tries the links themselves.
const withoutLink = (body = {}) => [everyone, 404, { body: { token: 'unknown', id: 'one', ...body } }];

export const access = {
  'GET /api/calendar/events/{id}/pass': [members, 404],
  'POST /api/pass': withoutLink(),
  'POST /api/gate/state': withoutLink(),
  'POST /api/gate/search': withoutLink({ q: 'a' }),
  'POST /api/gate/look': withoutLink({ pass: '123456' }),
  'POST /api/gate/admissions': withoutLink({ code: '123456', heads: 1, admitted: 0 }),
  'POST /api/gate/walk-ins': withoutLink({ name: 'Neel Rao', heads: 1 }),
  'POST /api/gate/undo': withoutLink(),
  'GET /api/admin/event-passes/{id}': [committee, 404],
  'GET /api/admin/calendar/events/{id}/gate': [committee, 404],
  'GET /api/admin/calendar/events/{id}/gate-links': [committee, 404],
  'POST /api/admin/calendar/events/{id}/gate-links': [committee, 400],
  'POST /api/admin/calendar/events/{id}/gate-links/withdraw': [committee, 400],
};
