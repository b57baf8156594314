import { press } from '../../../../test/browser/screen-steps.ts';
import { ok } from '../../../../test/support/client.ts';

async function someoneWhoOwes(client) {
  const { rows } = await ok(client.get('/api/admin/people?q=rekha+shah&standing=owing'));
  return `/admin/manage/dues/member?id=${rows[0].id}`;
}

export const rows = {
  '/admin/manage/dues': [
    { name: 'dues', who: 'admin' },
    { name: 'dues-class', who: 'admin', prepare: press('Add a class') },
  ],
  '/admin/manage/dues/member': [{ name: 'dues-member', who: 'admin', address: someoneWhoOwes }],
};
