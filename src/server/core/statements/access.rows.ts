import { books } from '../../../../test/support/access.ts';

export const access = {
  'PUT /api/admin/payments/{id}/credit': [books, 400],
  'POST /api/admin/payment-approvals': [books, 400],
  'POST /api/admin/statements': [books, 400],
  'POST /api/admin/credit-bookings': [books, 400],
  'POST /api/admin/statement-headings': [books, 400],
  'PUT /api/admin/statement-layout': [books, 400],
};
