import { everyone, signedIn } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/health': [everyone, 200],
  'GET /api/openapi.json': [everyone, 200],
  'GET /api/events': [signedIn, 200],
};
