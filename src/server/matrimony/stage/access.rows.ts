import { everyone, matchmakers } from '../../../../test/support/access.ts';

// A log-in, even an admin's, does not stand in for the projector's link. stage.test.ts tries the link itself.
const withoutLink = [everyone, 404, { body: { token: 'unknown', serial: 101 } }];

export const access = {
  'GET /api/admin/meets/{id}/stage': [matchmakers, 404],
  'POST /api/admin/meets/{id}/stage/moves': [matchmakers, 400],
  'GET /api/admin/meets/{id}/projector-links': [matchmakers, 404],
  'POST /api/admin/meets/{id}/projector-links': [matchmakers, 400],
  'POST /api/admin/meets/{id}/projector-links/withdraw': [matchmakers, 400],
  'POST /api/projector': withoutLink,
  'POST /api/projector/photo': withoutLink,
};
