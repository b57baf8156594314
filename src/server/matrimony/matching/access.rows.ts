import { members, subscribers } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/gotras': [members, 200],
  'GET /api/places': [subscribers, 200],
  'GET /api/preferences': [subscribers, 200],
  'PUT /api/preferences': [subscribers, 204],
  'GET /api/profiles/{id}/match': [['match'], 200],
};
