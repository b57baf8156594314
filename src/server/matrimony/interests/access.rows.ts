import { ownersProfile, pair, subscribers } from '../../../../test/support/access.ts';
import { ok } from '../../../../test/support/client.ts';

export const access = {
  'GET /api/interests': [subscribers, 200],
  'GET /api/interests/counts': [subscribers, 200],
  'GET /api/profiles/{id}/interest': [['match'], 200],
  'POST /api/interests': [['match'], 200, { body: ownersProfile }],
  'POST /api/interests/{id}/accept': [pair, 409],
  'POST /api/interests/{id}/decline': [pair, 409],
  'POST /api/interests/{id}/end': [pair, 409],
  'POST /api/interests/{id}/withdraw': [pair, { match: 204, owner: 409 }],
  'PUT /api/interests/{id}/sharing': [pair, 204],
};

export async function prepare(people) {
  const { id } = await ok(people.match.post('/api/interests', ownersProfile(people)));
  await ok(people.match.post(`/api/interests/${id}/withdraw`));
  return { 'interests/{id}': id };
}
