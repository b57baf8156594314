import { everyone } from '../../../../test/support/access.ts';

export const access = {
  'POST /api/setup/check': [everyone, 400],
  'POST /api/setup/qr': [everyone, 400],
  'POST /api/setup': [everyone, 400],
};
