import { matchmakers } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/admin/meets/{id}/pdfs': [matchmakers, 404],
  'POST /api/admin/meets/{id}/pdfs': [matchmakers, 400],
  'GET /api/admin/meets/{id}/badge.pdf': [matchmakers, 400],
  'GET /api/admin/meet-pdfs/{id}/meet.pdf': [matchmakers, 404],
  'DELETE /api/admin/meet-pdfs/{id}': [matchmakers, 204],
};
