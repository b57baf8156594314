import { admin } from '../../../../test/support/access.ts';

export const access = {
  'POST /api/admin/backups': [admin, 400],
  'GET /api/admin/backups/{token}': [admin, 410],
};
