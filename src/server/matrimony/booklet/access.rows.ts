import { matchmakers } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/profiles/{id}/print-consent': [['owner'], 200],
  'PUT /api/profiles/{id}/print-consent': [
    ['owner'],
    200,
    { body: { details: false, photo: false, contacts: false } },
  ],
  'GET /api/admin/booklet-count': [matchmakers, 200],
  'GET /api/admin/booklets': [matchmakers, 200],
  'POST /api/admin/booklets': [matchmakers, 409],
  'GET /api/admin/booklets/{id}/booklet.pdf': [matchmakers, 404],
  'DELETE /api/admin/booklets/{id}': [matchmakers, 404],
};
