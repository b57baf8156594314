import { sessionOf } from '../../../../test/browser/screen-steps.ts';

const inMeet = (path) => `${path}?id=demo-meet`;
const ofChild = async (_, demo) =>
  `${inMeet('/admin/manage/meet/entry')}&profile=${(await sessionOf(demo, 'parent')).profiles[0].id}`;

export const rows = {
  '/meet': [
    {
      name: 'meet',
      who: 'parent',
      address: inMeet('/meet'),
      prepare: (page) => page.locator('section[aria-label="Neel Desai"] button').click(),
    },
  ],
  // A badge's code takes the convenor to the desk.
  '/meet/badge': [{ name: 'meet-badge', who: 'convenor', address: `${inMeet('/meet/badge')}&number=101` }],
  '/admin/manage/meet': [{ name: 'meet-hub', who: 'convenor' }],
  '/admin/manage/meet/edit': [
    { name: 'meet-edit', who: 'convenor', address: inMeet('/admin/manage/meet/edit') },
  ],
  '/admin/manage/meet/entries': [
    { name: 'meet-entries', who: 'convenor', address: inMeet('/admin/manage/meet/entries') },
  ],
  '/admin/manage/meet/desk': [
    { name: 'meet-desk', who: 'convenor', address: inMeet('/admin/manage/meet/desk') },
  ],
  '/admin/manage/meet/entry': [{ name: 'meet-entry', who: 'convenor', address: ofChild }],
};
