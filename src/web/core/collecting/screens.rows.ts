import { ok } from '../../../../test/support/client.ts';

async function someoneOwing(collector) {
  const { items } = await ok(collector.get('/api/admin/payer-search?q=rekha shah'));
  return `/admin/manage/door?person=${items[0].id}`;
}

async function largestHolding(treasurer) {
  const { items } = await ok(treasurer.get('/api/admin/holdings'));
  return `/admin/manage/door/held?collector=${items[0].id}`;
}

async function search(page) {
  await page.getByRole('searchbox').fill('shah');
  await page.getByRole('button', { name: 'Shah' }).first().waitFor();
}

export const rows = {
  '/admin/manage/door': [
    { name: 'door', who: 'treasurer', prepare: search },
    {
      name: 'door-record',
      who: 'collector',
      address: someoneOwing,
      prepare: (page) => page.getByRole('checkbox').last().check(),
    },
  ],
  '/admin/manage/door/held': [{ name: 'door-held', who: 'treasurer', address: largestHolding }],
};
