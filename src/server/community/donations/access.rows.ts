import { books, noFormat } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/admin/funds': [books, 200],
  'PUT /api/admin/funds/{id}': [books, 400],
  'POST /api/admin/donations': [books, 400],
  'GET /api/admin/donations': [books, 200],
  'GET /api/admin/donations/{id}': [books, 404],
  'PUT /api/admin/donations/{id}/donor': [books, 404],
  'GET /api/admin/donation-totals': [books, 200],
  'POST /api/admin/donor-sheet': [books, 400, { body: noFormat }],
};
