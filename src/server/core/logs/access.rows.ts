import { admin, committee } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/admin/logs': [committee, 200],
  'POST /api/admin/logs/clear': [admin, 204],
};
