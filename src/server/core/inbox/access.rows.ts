import { signedIn } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/notices': [signedIn, 200],
  'DELETE /api/notices/{id}': [signedIn, 204],
};
