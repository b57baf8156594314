import { press } from '../../../../test/browser/screen-steps.ts';

export const rows = {
  '/register-profile/:step?': [{ name: 'pay', who: 'member', address: '/register-profile/1' }],
  '/admin/manage/record-payment': [
    {
      name: 'record-payment',
      who: 'treasurer',
      address: '/admin/manage/record-payment?q=rekha',
      prepare: press('Record'),
    },
  ],
};
