import { everyone, members } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/broadcasts/choices': [members, 200],
  'PUT /api/broadcasts/choices': [members, 400],
  'POST /api/unsubscribe/state': [everyone, 400],
  'PUT /api/unsubscribe': [everyone, 400],
  'POST /api/unsubscribe': [everyone, 400],
  'GET /api/unsubscribe': [everyone, 400],
};
