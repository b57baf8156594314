import { press } from '../../../../test/browser/screen-steps.ts';

export const rows = {
  '/register': [
    { name: 'register', who: 'guest' },
    { name: 'register-errors', who: 'guest', prepare: press('Register') },
  ],
  '/approve-user/*': [
    { name: 'approval-as-guest', who: 'guest', address: (_, demo) => demo.userLink },
    { name: 'approve-user', who: 'admin', address: (_, demo) => demo.userLink },
  ],
  '/admin/manage/user': [
    { name: 'users', who: 'admin' },
    {
      name: 'users-correct',
      who: 'admin',
      address: '/admin/manage/user?q=mitali',
      prepare: press('Correct'),
    },
  ],
};
