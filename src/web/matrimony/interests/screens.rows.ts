import { press } from '../../../../test/browser/screen-steps.ts';

export const rows = {
  '/matrimony/interests': [
    { name: 'interests', who: 'parent' },
    { name: 'accept', who: 'parent', prepare: press('Accept') },
  ],
};
