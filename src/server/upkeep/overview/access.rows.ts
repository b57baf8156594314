import { admin, committee } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/admin/overview': [admin, 200],
  'GET /api/admin/waiting': [['collector', ...committee], 200],
};
