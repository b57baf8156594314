import { everyone, noFormat, secretariat } from '../../../../test/support/access.ts';

export const access = {
  'POST /api/invitations/check': [everyone, 400],
  'POST /api/invitations': [everyone, 400],
  'GET /api/admin/roll': [secretariat, 200],
  'POST /api/admin/imports/preview': [secretariat, 400],
  'POST /api/admin/imports': [secretariat, 400],
  'POST /api/admin/imports/{id}/undo': [secretariat, 404],
  'POST /api/admin/enrolments': [secretariat, 400],
  'POST /api/admin/accounts/{id}/invitation': [secretariat, 409],
  'POST /api/admin/invitations/mail': [secretariat, 200],
  'POST /api/admin/invitations/slips': [secretariat, 409],
  'POST /api/admin/exports/members': [secretariat, 400, { body: noFormat }],
};
