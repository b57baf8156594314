import { admin } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/admin/mails': [admin, 200],
  'POST /api/admin/mails/{id}/retry': [admin, 409],
  'GET /api/admin/outbox': [admin, 200],
  'POST /api/admin/outbox/retry': [admin, 204],
  'POST /api/admin/test-mail': [admin, 204],
};
