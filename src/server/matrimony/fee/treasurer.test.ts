import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';

test('a treasurer hears of payments, and nothing of profiles', async () => {
  const site = await openSite();
  const treasurer = await site.treasurer();
  const stream = await treasurer.listen();
  const [bride, groom] = [await site.bride(), await site.groom()];
  await ok(groom.post('/api/reports', { number: 1001, reason: 'fake' }));
  await site.mailIsSent();
  stream.close();

  expect(new Set(stream.topics())).toEqual(new Set(['payments', 'logs']));
  const links = site.mailbox
    .to(treasurer.email)
    .flatMap(({ link }) => link?.match(/\/(admin|approve).*/)?.[0] ?? []);
  expect(links).toEqual(Array(3).fill('/admin/manage/payments'));
  const payers = await ok(treasurer.get(`/api/admin/payers?q=${bride.username}`));
  expect(payers.items).toMatchObject([{ name: bride.name, unpaid: [] }]);
  const seen = [payers, site.mailbox.to(treasurer.email), await ok(treasurer.get('/api/notices'))];
  expect(JSON.stringify(seen)).not.toMatch(/Kavya|Arjun/);
});
