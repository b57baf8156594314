import { books, members } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/fee': [members, 200],
  'GET /api/fee/qr': [members, 200],
  'POST /api/payments': [members, 400, { body: { reference: 'x' } }],
  'POST /api/admin/payments': [books, 400],
  'GET /api/admin/payers': [books, 200],
};
