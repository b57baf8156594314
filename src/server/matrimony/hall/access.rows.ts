import { members } from '../../../../test/support/access.ts';

// The owner has a seat at the meet, and the other subscribers have none.
export const access = {
  'GET /api/hall': [members, 200],
  'GET /api/meets/{id}/hall': [['owner'], 200],
  'GET /api/meets/{id}/hall/candidate': [['owner'], 400],
};
