import { books } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/admin/payer-search': [books, 200],
  'GET /api/admin/owed': [books, 200],
};
