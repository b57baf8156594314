import { members } from '../../../../test/support/access.ts';

export const access = {
  'GET /api/pay/owed': [members, 200],
  'GET /api/pay/payments': [members, 200],
  'GET /api/pay/upi': [members, 400],
  'GET /api/pay/qr': [members, 400],
  'POST /api/pay/claims': [members, 400],
};
