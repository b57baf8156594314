import { ok } from '../../../../test/support/client.ts';

const pageOf = (path, list, isWanted) => async (client) =>
  `${path}?id=${(await ok(client.get(list))).items.find(isWanted).id}`;

const condolence = pageOf('/notice', '/api/announcements', ({ kind }) => kind === 'condolence');
const appeal = pageOf('/public-notice', '/api/public-announcements', ({ kind }) => kind === 'appeal');
const waiting = pageOf(
  '/admin/manage/notices/notice',
  '/api/admin/announcements',
  ({ status }) => status === 'waiting',
);

export const rows = {
  '/notices': [{ name: 'notices', who: 'member' }],
  '/notices/mine': [{ name: 'notices-mine', who: 'member' }],
  '/notice': [{ name: 'notice-condolence', who: 'member', address: condolence }],
  '/public-notice': [{ name: 'notice-public', who: 'guest', address: appeal }],
  '/admin/manage/notices': [{ name: 'notices-desk', who: 'admin' }],
  '/admin/manage/notices/notice': [{ name: 'notice-waiting', who: 'admin', address: waiting }],
  '/admin/manage/notices/write': [
    {
      name: 'notice-write',
      who: 'admin',
      async prepare(page) {
        await page.locator('[value=condolence]').check();
      },
    },
  ],
};
