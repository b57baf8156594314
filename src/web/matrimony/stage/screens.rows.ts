import { openProjector } from '../../../../test/support/stage.ts';

export const rows = {
  '/admin/manage/meet/stage': [
    { name: 'stage', who: 'admin', address: '/admin/manage/meet/stage?id=demo-meet' },
  ],
  '/projector': [
    {
      name: 'projector',
      who: 'guest',
      address: async (_, demo) => (await openProjector(await demo.as('admin'), 'demo-meet')).address,
    },
  ],
};
