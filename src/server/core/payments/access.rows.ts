import { books, everyone, members, noFormat } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/payments': [members, 200],
  'GET /api/payments/{id}/receipt.pdf': [['owner', ...books], 200],
  'GET /api/admin/payments': [books, 200],
  'GET /api/receipts/{token}': [everyone, 404],
  'GET /api/admin/payments/{id}': [books, 200],
  'POST /api/admin/payments/{id}/correct-refund': [books, 400],
  'POST /api/admin/payments/{id}/bounce': [books, 400],
  'GET /api/admin/receipt-series': [books, 200],
  'PUT /api/admin/receipt-series': [books, 400],
  'GET /api/admin/payment-totals': [books, 200],
  'POST /api/admin/payments/{id}/approve': [books, 409],
  'POST /api/admin/payments/{id}/reject': [books, 400],
  'POST /api/admin/payments/{id}/refund': [books, 400],
  'POST /api/admin/payments/{id}/cancel': [books, 400],
  'POST /api/admin/exports/payments': [books, 400, { body: noFormat }],
};

export const prepare = ({ owner }) => ({ 'payments/{id}': owner.paymentId });
