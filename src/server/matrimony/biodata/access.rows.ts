import { matchmakers } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/profiles/{id}/biodata.pdf': [['match', 'owner', ...matchmakers], 200],
};
