import { everyone, members } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/funds/{id}': [members, 404],
  'POST /api/funds/{id}/upi': [members, 400],
  'POST /api/funds/{id}/claims': [members, 400],
  'GET /api/appeals/{id}': [everyone, 404],
  'POST /api/appeals/{id}/upi': [everyone, 400],
  'GET /api/appeals/{id}/qr': [everyone, 400],
  'POST /api/appeals/{id}/claims': [everyone, 400],
  'GET /api/appeal-claims/{token}': [everyone, 404],
};
