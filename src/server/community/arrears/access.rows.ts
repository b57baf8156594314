import { books, noFormat } from '../../../../test/support/access.ts';

const officers = ['secretary', ...books];

export const access = {
  'GET /api/admin/arrears': [books, 200],
  'POST /api/admin/arrears/export': [books, 400, { body: noFormat }],
  'GET /api/admin/arrears/reminders': [books, 200],
  'POST /api/admin/arrears/reminders': [books, 200],
  'POST /api/admin/send-next/arrears': [books, 400],
  'GET /api/admin/voters': [officers, 200],
  'POST /api/admin/voters/export': [officers, 400, { body: noFormat }],
  'GET /api/admin/voter-lists': [officers, 200],
  'POST /api/admin/voter-lists': [officers, 400, { body: { asOf: 'never' } }],
  'GET /api/admin/voter-lists/{id}/voters.pdf': [officers, 404],
  'DELETE /api/admin/voter-lists/{id}': [officers, 204],
};

export async function prepare({ admin }) {
  await admin.patch('/api/admin/settings', { hasDues: true });
}
