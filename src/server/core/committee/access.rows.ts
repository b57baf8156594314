import { admin } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/admin/admins': [admin, 200],
  'POST /api/admin/admins': [admin, 400],
  'DELETE /api/admin/admins/{id}': [admin, 409],
  'PATCH /api/admin/admins/{id}': [admin, 400],
  'GET /api/admin/roles': [admin, 200],
};
