import { members } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/push/subscription': [members, 200],
  'POST /api/push/key': [members, 409],
  'PUT /api/push/subscription': [members, 400],
  'DELETE /api/push/subscription': [members, 204],
};
