import { books, members, secretariat } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/family/dues': [members, 200],
  'GET /api/admin/register/standings': [secretariat, 400],
  'GET /api/admin/dues': [books, 200],
  'POST /api/admin/dues/classes': [books, 400],
  'PUT /api/admin/dues/classes/{id}': [books, 400],
  'DELETE /api/admin/dues/classes/{id}': [books, 404],
  'POST /api/admin/dues/classes/{id}/members': [books, 400],
  'GET /api/admin/dues/people/{id}': [books, 404],
  'POST /api/admin/dues/people/{id}/waivers': [books, 400],
  'POST /api/admin/dues/payments/{id}/carry-forward': [books, 404],
};
