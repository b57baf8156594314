import { matchmakers, members, noFormat } from '../../../../test/support/access.ts';

const meet = { title: 'Meet', venue: 'Hall', startsAt: '2001-01-01T10:00', endsAt: '2001-01-01T18:00' };
const word = { profileId: 'none', givenBy: 'Mother', way: 'phone' };

export const access = {
  'GET /api/meets': [members, 200],
  'GET /api/meets/{id}': [members, 404],
  'PUT /api/meets/{id}/entries/{profileId}': [members, 404, { body: {} }],
  'DELETE /api/meets/{id}/entries/{profileId}': [members, 404],
  'GET /api/admin/meets': [matchmakers, 200],
  'PUT /api/admin/meets/{id}': [matchmakers, 400, { body: meet }],
  'GET /api/admin/meets/{id}': [matchmakers, 404],
  'POST /api/admin/meets/{id}/freeze': [matchmakers, 404],
  'GET /api/admin/meets/{id}/entries': [matchmakers, 404],
  'POST /api/admin/meets/{id}/entries': [matchmakers, 404, { body: word }],
  'GET /api/admin/meets/{id}/candidates/{profileId}': [matchmakers, 404],
  'POST /api/admin/meets/{id}/sheet': [matchmakers, 400, { body: noFormat }],
  'PUT /api/admin/meet-entries/{id}/arrival': [matchmakers, 404, { body: { isArrived: true } }],
  'DELETE /api/admin/meet-entries/{id}': [matchmakers, 404],
};
