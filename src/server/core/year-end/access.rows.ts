import { books } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/admin/year-end': [books, 200],
  'POST /api/admin/year-end/workbook': [books, 400],
  'POST /api/admin/year-end/summary': [books, 400],
  'POST /api/admin/year-end/close': [books, 400],
  'POST /api/admin/year-end/reopen': [books, 400],
};
