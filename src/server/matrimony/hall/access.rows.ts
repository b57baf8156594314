import { members } from '../../../../test/support/access.ts';

// Nobody here has a seat, so nobody is let in. hall.test.ts and the policy test have families who do.
export const access = {
  'GET /api/hall': [members, 200],
  'GET /api/meets/{id}/hall': [[], 200],
  'GET /api/meets/{id}/hall/candidate': [[], 200],
};
