import { matchmakers, members, ownersProfile } from '../../../../test/support/access.ts';
import { ok } from '../../../../test/support/client.ts';

export const access = {
  'GET /api/blocks': [members, 200],
  'DELETE /api/blocks/{id}': [members, 204],
  'POST /api/reports': [members, 204, { body: ownersProfile }],
  'GET /api/dealings': [members, 200],
  'GET /api/admin/reports': [matchmakers, 200],
  'POST /api/admin/reports/{id}/close': [matchmakers, 400],
  'POST /api/blocks': [['match'], 204, { body: ownersProfile, turn: 2 }],
  'POST /api/admin/reports/{id}/suspend': [matchmakers, { convenor: 200, admin: 409 }, { turn: 3 }],
};

export async function prepare(people) {
  await ok(people.match.post('/api/reports', ownersProfile(people)));
  return { 'reports/{id}': (await ok(people.admin.get('/api/admin/reports'))).rows[0].id };
}
